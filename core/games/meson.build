core_sources += files('list.c')
foreach name : games
  subdir(name)
endforeach
