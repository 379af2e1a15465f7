test('art', executable('test-art', 'test_art.c', dependencies: test_dep),
     suite: 'art', timeout: 120)
