foreach name : ['solver', 'validation', 'causes', 'bots', 'difficulty', 'fingerprint']
  test(name,
       executable('test-' + name, 'test_@0@.c'.format(name), dependencies: [test_dep, reference_dep]),
       suite: 'analysis', timeout: 600)
endforeach
