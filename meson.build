project('matchsmith', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'optimization=2', 'debug=true'],
)

compiler = meson.get_compiler('c')

add_project_arguments(
  compiler.get_supported_arguments(
    '-Wconversion', '-Wno-sign-conversion', '-Wshadow', '-Wstrict-prototypes',
    '-Wmissing-prototypes', '-Wformat=2', '-Wundef', '-Wvla', '-Wwrite-strings',
    # 32-byte vectors are passed differently with AVX2, but never from one build to the other.
    '-Wno-psabi',
  ),
  '-DMS_VERSION="@0@"'.format(meson.project_version()),
  '-DGETTEXT_PACKAGE="matchsmith"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  language: 'c',
)

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', '-fno-sanitize-recover=all', language: 'c')
endif

intl = dependency('intl', required: get_option('nls'))
if intl.found()
  add_project_arguments('-DMS_TRANSLATED', language: 'c')
endif

with_tools = get_option('tools').disable_auto_if(meson.is_subproject()).allowed()
if with_tools
  cjson = dependency('libcjson', version: '>= 1.7.15', include_type: 'system')
  gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
  cairo = dependency('cairo', include_type: 'system')
  maths = compiler.find_library('m', required: false)
endif

subdir('engine')
if with_tools
  subdir('bindings/js')
  subdir('web')
  subdir('po')
  subdir('cli')
  subdir('editor')
  subdir('tests')

  install_subdir('levels', install_dir: get_option('datadir') / 'matchsmith')
  install_data('schemas/level.schema.json', 'schemas/kit.schema.json',
    install_dir: get_option('datadir') / 'matchsmith' / 'schemas',
  )
endif
