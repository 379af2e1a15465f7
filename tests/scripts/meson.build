foreach name : ['packages', 'stages', 'tidy']
  test('scripts-' + name, python, args: ['-B', files('test_' + name + '.py')],
       suite: 'scripts', timeout: 300)
endforeach
