# Each layer is a library that sees only those before it.
subdir('render')
subdir('play')
subdir('audio')
# The test programs ask for all that has no GTK by this name.
render_dep = audio_dep
subdir('view')
subdir('app')
subdir('cli')
