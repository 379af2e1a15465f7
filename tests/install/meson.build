# Built here too, so that the compiler's warnings and clang-tidy see it.
executable('terminal', meson.project_source_root() / 'examples/terminal.c',
           dependencies: matchsmith_dep)

# An instrumented library does not load into a plain program.
if get_option('b_sanitize') == 'none' and not get_option('b_coverage')
  test('install', find_program('/usr/bin/python3'),
    args: ['-B', files('test_install.py')],
    env: {
      'MATCHSMITH_BUILD': meson.project_build_root(),
      'MATCHSMITH_PREFIX': get_option('prefix'),
    },
    depends: [libmatchsmith.get_shared_lib(), command, catalogues,
              with_editor ? [editor, desktop_data] : []],
    suite: 'install',
    timeout: 600,
  )
endif
