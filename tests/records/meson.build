foreach name : ['reader', 'sorting']
  test(name, executable('test-records-' + name, 'test_@0@.c'.format(name), dependencies: test_dep),
       suite: 'records', timeout: 120)
endforeach
