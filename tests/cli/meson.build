python = find_program('/usr/bin/python3', 'python3')

foreach name : ['usage', 'validate', 'play', 'difficulty', 'files', 'pictures', 'names', 'faults',
                'input', 'manuals', 'packs', 'paths', 'recipes', 'advice', 'kits', 'guide',
                'bots', 'export', 'generate', 'explain', 'calibrate', 'order', 'cache',
                'examples']
  test(name, python,
    args: ['-B', files('test_' + name + '.py')],
    env: {'MATCHSMITH': command.full_path()},
    depends: command,
    suite: 'cli',
    timeout: 600,
  )
endforeach
