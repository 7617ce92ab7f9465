editor_sources += files(
  'animator.c',
  'colours.c',
  'completion.c',
  'limb-bar.c',
  'new-type.c',
  'pixel-editor.c',
  'rig-canvas.c',
  'rig.c',
  'room.c',
  'script-pane.c',
  'strip-button.c',
  'strip-item.c',
  'strip.c',
  'timeline.c',
  'workshop-model.c',
  'workshop.c',
)
editor_sources += gnome.compile_resources('workshop-resources', 'workshop.gresource.xml', c_name: 'qd_workshop')
