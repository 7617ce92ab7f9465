render_sources = files(
  'backdrop.c',
  'cairo/analysis-picture.c',
  'cairo/backend.c',
  'camera.c',
  'colour.c',
  'cut-paint.c',
  'draw-list.c',
  'effects.c',
  'glyphs.c',
  'images/cache.c',
  'images/decoder.c',
  'images/formats.c',
  'images/image.c',
  'images/level-images.c',
  'joined.c',
  'level-cache.c',
  'level-looks.c',
  'level-paint.c',
  'limbs.c',
  'list.c',
  'mark-paint.c',
  'paper.c',
  'pixel-renderer.c',
  'raster.c',
  'renderers.c',
  'sketch.c',
  'sprite.c',
  'sprites.c',
  'tiled/atlas.c',
  'tiled/image-backend.c',
  'tiled/tile-pile.c',
)
foreach name : games
  subdir(name)
endforeach

render_lib = static_library(
  'quadrille-render',
  render_sources,
  art_resources,
  include_directories: generated_headers,
  dependencies: [core_dep, cairo, pango, pixbuf, librsvg, libm, libxml, zlib],
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: '.',
  dependencies: [core_dep, cairo, libm],
)
