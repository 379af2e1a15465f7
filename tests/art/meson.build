foreach name : ['art', 'pictures', 'traits']
  test(name, executable('test-' + name, 'test_' + name + '.c', 'pixels.c', dependencies: test_dep),
       suite: 'art', timeout: 120)
endforeach
