# Each target, and the sources that it needs besides its own.
fuzz_targets = {
  'reader': ['findings.c'],
  'kit': ['findings.c'],
  'moves': ['invariants.c'],
  'play': ['invariants.c'],
  'save': [],
  'table': [],
  'order': [],
  'cache': [],
  'records': ['findings.c'],
  'clipboard': ['../../editor/document/clipboard.c', '../../editor/document/foreign.c',
                '../../editor/document/clip_text.c', '../../editor/document/clip_writer.c',
                '../../editor/document/table.c'], # which need no GTK
}

foreach name, needs : fuzz_targets
  sources = ['fuzz_@0@.c'.format(name)] + needs
  if get_option('fuzz')
    executable('fuzz-' + name, sources, name == 'play' ? 'mutate_level.c' : [],
               include_directories: '../..', dependencies: test_dep,
               link_args: '-fsanitize=fuzzer')
  endif
  test(name, executable('test-fuzz-' + name, sources, 'run_inputs.c',
                        include_directories: '../..', dependencies: test_dep),
       args: meson.current_source_dir() / 'inputs' / name, suite: 'fuzz', timeout: 120)
endforeach
