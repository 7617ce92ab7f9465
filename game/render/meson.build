render_sources = files(
  'backdrop.c',
  'cairo/analysis-picture.c',
  'cairo/average-paint.c',
  'cairo/backend.c',
  'cairo/item-paint.c',
  'cairo/level-cache.c',
  'cairo/level-paint.c',
  'cairo/level-picture.c',
  'cairo/raster.c',
  'cairo/shared-picture.c',
  'cairo/sprites.c',
  'camera.c',
  'colour.c',
  'cut-cells.c',
  'draw-list.c',
  'draw-marks.c',
  'effects.c',
  'glyphs.c',
  'images/cache.c',
  'images/decoder.c',
  'images/formats.c',
  'images/image.c',
  'images/level-images.c',
  'joined.c',
  'level-draw.c',
  'level-looks.c',
  'level-sound.c',
  'light.c',
  'limbs.c',
  'list.c',
  'paper.c',
  'pixel-renderer.c',
  'renderers.c',
  'scenery.c',
  'sketch.c',
  'sprite.c',
  'tiled/art-layers.c',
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
