client = executable('client', 'client.c', 'released_api.c', dependencies: [matchsmith_dep, gio])
loader = executable('loader', 'loader.c', dependencies: [matchsmith_dep, gio])

test('compat', python,
  args: ['-B', files('test_compat.py')],
  env: {'MATCHSMITH': command.full_path(), 'MATCHSMITH_CLIENT': client.full_path()},
  depends: [command, client, loader],
  suite: 'compat',
  timeout: 600,
)
subdir('drafts')
