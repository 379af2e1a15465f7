cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if not cmocka.found()
  subdir_done()
endif

leak_options = 'suppressions=' + meson.current_source_dir() / 'support' / 'leaks.txt'

# In a header and not among the flags, so that the other files compile alike in every clone.
configure_file(output: 'source_root.h',
               configuration: {'MS_SOURCE_ROOT': '"@0@"'.format(meson.project_source_root())})

test_dep = declare_dependency(
  link_with: static_library('test-support',
                            'support/flow.c', 'support/levels.c', 'support/perft.c',
                            'support/random_kit.c', 'support/random_kit_board.c',
                            'support/random_kit_level.c', 'support/random_level.c',
                            dependencies: [toolkit_dep, cmocka]),
  include_directories: include_directories('.'),
  dependencies: [toolkit_dep, cmocka],
)

foreach folder : ['reference', 'core', 'swap', 'falling', 'game', 'format', 'analysis', 'files',
                  'art', 'cli', 'language', 'editor', 'gui', 'install', 'compat', 'ports', 'js',
                  'csharp', 'records', 'fuzz', 'bench', 'scripts', 'web']
  subdir(folder)
endforeach
