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

engine = static_library('engine', engine_sources,
  c_args: engine_arguments,
  include_directories: engine_includes,
  dependencies: [cjson, intl],
  link_whole: engine_variants,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
engine_dep = declare_dependency(
  link_with: engine,
  include_directories: engine_includes,
  dependencies: [cjson, intl],
)

# What the command and the editor share. Each folder adds its sources.
if with_tools
  toolkit_sources = []
  subdir('analysis')
  subdir('files')
  subdir('art')

  toolkit_needs = [engine_dep, gio, cairo, maths, dependency('threads')]
  toolkit_dep = declare_dependency(
    link_with: static_library('toolkit', toolkit_sources, dependencies: toolkit_needs),
    dependencies: toolkit_needs,
  )
endif
