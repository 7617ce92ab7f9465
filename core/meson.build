each_game = []
foreach name : games
  each_game += 'X(@0@)'.format(name)
endforeach
configure_file(output: 'each-game.h', configuration: {'QD_EACH_GAME(X)': ' '.join(each_game)})

core_sources = []
subdir('art')
subdir('base')
subdir('cards')
subdir('edit')
subdir('exchange')
subdir('games')
subdir('language')
subdir('learn')
subdir('level')
subdir('path')
subdir('script')
subdir('sim')

core_lib = static_library(
  'quadrille',
  core_sources,
  scripts_resources,
  theme_resources,
  include_directories: generated_headers,
  dependencies: [gio, libxml, libm, zlib, zstd],
)

core_dep = declare_dependency(link_with: core_lib, include_directories: '.', dependencies: gio)
