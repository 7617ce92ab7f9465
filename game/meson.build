subdir('render')
subdir('view')
subdir('app')
subdir('cli')
