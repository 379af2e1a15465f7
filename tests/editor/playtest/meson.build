foreach name : ['session', 'timeline', 'play']
  test(name,
    executable('test-' + name, 'test_' + name + '.c', dependencies: [test_dep, editor_dep]),
    env: {'LSAN_OPTIONS': leak_options},
    suite: 'editor', timeout: 120,
  )
endforeach
