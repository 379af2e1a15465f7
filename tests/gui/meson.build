if not with_editor
  subdir_done()
endif

gui_python = find_program('/usr/bin/python3', required: get_option('tests'))
gui_tools_found = gui_python.found()
foreach tool : ['Xvfb', 'xdotool', 'xclip', 'import', 'dbus-daemon', 'setxkbmap',
                '/usr/libexec/at-spi2-registryd']
  gui_tools_found = find_program(tool, required: get_option('tests')).found() and gui_tools_found
endforeach
if not gui_tools_found
  subdir_done()
endif

true_bounds = shared_module('true-bounds', 'true_bounds.c', dependencies: gtk)

# Each is a test_NAME.py, and gets a display of its own.
gui_tests = [
  'advice',
  'bots',
  'drops',
  'episode',
  'explain',
  'export',
  'files',
  'held_keys',
  'icons',
  'inspector',
  'kit_levels',
  'kit_page',
  'kit_painting',
  'layouts',
  'lifetime',
  'main_job',
  'moved_files',
  'new_levels',
  'overview',
  'pack_list',
  'packs',
  'painting',
  'playtest',
  'playtest_rules',
  'records',
  'reworking',
  'saving_fields',
  'shaping',
  'tutorial',
]
if with_locales
  gui_tests += 'language'
endif

foreach name : gui_tests
  test(name, gui_python,
    args: ['-B', '-m', 'unittest', '-v', 'test_' + name],
    workdir: meson.current_source_dir(),
    env: {
      'MATCHSMITH_EDITOR': editor.full_path(),
      'MATCHSMITH_LOCALES': locales_folder,
      # GLib has no frame pointers, and a suppression must see past it.
      'LSAN_OPTIONS': leak_options + ':fast_unwind_on_malloc=0:malloc_context_size=8',
    },
    depends: [editor, command, locales, true_bounds],
    suite: 'gui',
    priority: 1,  # the longest tests start first
    timeout: 600,
  )
endforeach
