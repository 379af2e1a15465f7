gtk = dependency('gtk4', version: '>= 4.8', required: get_option('editor'), include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', required: get_option('editor'),
                     include_type: 'system')
with_editor = gtk.found() and adwaita.found()
if not with_editor
  subdir_done()
endif

gnome = import('gnome')

folders = configuration_data()
folders.set_quoted('MS_INSTALLED_SAMPLES',
                   get_option('prefix') / get_option('datadir') / 'matchsmith' / 'levels')
folders.set_quoted('MS_INSTALLED_CATALOGUES', get_option('prefix') / get_option('localedir'))
configure_file(output: 'folders.h', configuration: folders)

# By this link beside it the editor knows that it is not installed, so no path of the build or the
# source has to be compiled in.
run_command('ln', '-sfn', meson.project_source_root() / 'levels',
            meson.current_build_dir() / 'uninstalled-samples', check: true)

# Each folder adds its sources, and what gnome.compile_resources() gives for its templates.
editor_sources = files(
  'file_chooser.c', 'installation.c', 'keyboard.c', 'message.c', 'phrases.c', 'widgets.c',
)
editor_resources = []
subdir('document')
subdir('canvas')
subdir('figures')
subdir('playtest')
subdir('judge')
subdir('explain')
subdir('inspector')
subdir('kit')
subdir('pack')
subdir('overview')
subdir('shaping')
subdir('records')
subdir('window')
subdir('data')

editor_needs = declare_dependency(
  include_directories: include_directories('..'),
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
  dependencies: [toolkit_dep, gtk, adwaita, canberra],
)

# Linked whole, because resources register themselves and nothing refers to them.
editor_dep = declare_dependency(
  link_whole: static_library('editor', editor_sources, editor_resources, dependencies: editor_needs),
  dependencies: editor_needs,
)

editor = executable('matchsmith-editor', 'main.c', page_parts,
  link_depends: catalogues,  # so that building only the editor gives it its languages
  dependencies: editor_dep,
  install: true,
)
