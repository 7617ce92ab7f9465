project(
  'quadrille',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DGETTEXT_PACKAGE="quadrille"',
  '-DQD_VERSION="@0@"'.format(meson.project_version()),
  '-DQD_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DQD_DATA_DIR="@0@"'.format(get_option('prefix') / get_option('datadir')),
  # Pinned both ways, so that one source builds without warnings on these versions and on later ones.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wvla',
    '-Wmissing-prototypes',
    '-Wstrict-prototypes',
    '-Wformat-security',
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
cairo = dependency('cairo', include_type: 'system')
pango = dependency('pangocairo', include_type: 'system')
librsvg = dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
sourceview = dependency('gtksourceview-5', version: '>= 5.4', include_type: 'system')
epoxy = dependency('epoxy', include_type: 'system')
sdl = dependency('sdl2', include_type: 'system')
sndfile = dependency('sndfile', version: '>= 1.0.29', include_type: 'system')
libm = cc.find_library('m', required: false)

# The one list of games, in the launcher's order. See docs/adding-a-game.md.
games = ['blast', 'woods', 'clockwork', 'briscola']

custom_target(
  output: 'layers.stamp',
  depfile: 'layers.d',
  command: [find_program('tools/check-layers.py'), meson.project_source_root(), '@OUTPUT@', '@DEPFILE@'],
  build_by_default: true,
)

subdir('data')
subdir('po')
subdir('core')
subdir('game')
subdir('editor')

# The programs sit at the top of the build folder, where they find each other and the catalogues.
cli = executable('quadrille-cli', cli_sources, dependencies: play_dep, install: true)
game = executable('quadrille', link_whole: [app_lib, view_lib], dependencies: view_dep, install: true)
editor = executable('quadrille-editor', link_whole: [editor_lib, view_lib], dependencies: [view_dep, sourceview], install: true)

subdir('tests')
