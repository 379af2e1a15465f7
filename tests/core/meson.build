foreach name : ['cell', 'events', 'findings', 'level', 'state', 'things']
  test(name, executable('test-core-' + name, 'test_@0@.c'.format(name), dependencies: test_dep),
       suite: 'core', timeout: 120)
endforeach
