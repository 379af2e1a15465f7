locales = []
locales_folder = meson.current_build_dir()
with_locales = (with_translations and import('fs').exists('/usr/share/i18n/locales/zh_CN') and
                find_program('localedef', required: false).found())
if not with_locales
  message('The tests of translations are left out: they need gettext and the sources of locales.')
  subdir_done()
endif

# The machine need not have these; LOCPATH leads the tests to them.
foreach name : ['en_GB', 'zh_CN']
  locales += custom_target(output: name + '.UTF-8', build_by_default: true,
                           command: ['localedef', '-i', name, '-f', 'UTF-8', '@OUTPUT@'])
endforeach

test('engine',
  executable('test-language-engine', 'test_engine.c', dependencies: test_dep,
             c_args: '-DMS_BUILT_CATALOGUES="@0@"'.format(meson.project_build_root() / 'po')),
  env: {'LOCPATH': locales_folder, 'LANGUAGE': ''},
  depends: [catalogues, locales],
  suite: 'language',
  timeout: 300,
)

foreach name : ['catalogues', 'command']
  test(name, python,
    args: ['-B', files('test_' + name + '.py')],
    env: {'MATCHSMITH': command.full_path(), 'LOCPATH': locales_folder},
    depends: [command, locales],
    suite: 'language',
    timeout: 300,
  )
endforeach
