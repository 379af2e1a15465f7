foreach name : ['session', 'timeline', 'play']
  test(name,
    executable('test-' + name, 'test_' + name + '.c', dependencies: [test_dep, editor_dep]),
    env: {'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'leaks.txt'},
    suite: 'editor', timeout: 120,
  )
endforeach
