core_sources += files(
  'animation.c',
  'auto-tiles.c',
  'bake.c',
  'built-in.c',
  'check.c',
  'dressing.c',
  'noise.c',
  'rules.c',
  'themes.c',
)
