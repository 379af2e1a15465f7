engine_includes = include_directories('.', 'include')

# What a game ships. Each folder adds its sources.
engine_sources = []
engine_arguments = []
engine_variants = []
subdir('core')
subdir('swap')
subdir('falling')
subdir('game')
subdir('format')

# On Windows it is matchsmith.dll, which is the name that other languages look for.
library_name = host_machine.system() == 'windows' ? {'name_prefix': ''} : {
  'version': meson.project_version(), 'soversion': 1,
}
libmatchsmith = both_libraries('matchsmith', engine_sources,
  c_args: engine_arguments + ['-DMS_BUILDING_DLL'],
  include_directories: engine_includes,
  dependencies: intl,
  link_whole: engine_variants,
  gnu_symbol_visibility: 'hidden',
  kwargs: library_name,
  install: not meson.is_subproject(),
)

# For a game that has this as a subproject: the public headers, and no library to install.
matchsmith_dep = declare_dependency(
  link_with: libmatchsmith.get_static_lib(),
  include_directories: 'include',
)
meson.override_dependency('matchsmith', matchsmith_dep)

if not meson.is_subproject()
  install_subdir('include/matchsmith', install_dir: get_option('includedir'))
  import('pkgconfig').generate(libmatchsmith,
    description: 'The match-3 engine that Matchsmith proves levels with',
  )
endif

# For the project's own code, which also uses what the shared library hides.
engine_dep = declare_dependency(
  include_directories: engine_includes,
  dependencies: [matchsmith_dep, intl],
)

# What the command and the editor share. Each folder adds its sources.
if with_tools
  toolkit_sources = []
  subdir('bots')
  subdir('search')
  subdir('analysis')
  subdir('tweaks')
  subdir('explain')
  subdir('tuning')
  subdir('generate')
  subdir('files')
  subdir('art')
  subdir('records')
  subdir('export')

  toolkit_needs = [engine_dep, cjson, gio, cairo, maths, dependency('threads')]
  toolkit_dep = declare_dependency(
    link_with: static_library('toolkit', toolkit_sources, dependencies: toolkit_needs),
    dependencies: toolkit_needs,
  )
endif
