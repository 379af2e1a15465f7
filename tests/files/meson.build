foreach name : ['kit_file', 'level_file', 'order', 'pack']
  test(name, executable('test-files-' + name, 'test_@0@.c'.format(name), 'scratch.c',
                        dependencies: test_dep),
       suite: 'files', timeout: 120)
endforeach
