client = executable('client', 'client.c', 'released_api.c', dependencies: [matchsmith_dep, gio])
loader = executable('loader', 'loader.c', dependencies: [matchsmith_dep, gio])
autoplay = executable('autoplay', 'autoplay.c', dependencies: [matchsmith_dep, gio])

foreach name, script : {'compat': 'test_compat.py', 'compat-complete': 'test_complete.py'}
  test(name, python,
    args: ['-B', files(script)],
    env: {'MATCHSMITH': command.full_path(), 'MATCHSMITH_CLIENT': client.full_path()},
    depends: [command, client, loader, autoplay],
    suite: 'compat',
    timeout: 600,
  )
endforeach
subdir('drafts')
