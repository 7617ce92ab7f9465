# libtcod is the peer that the path benchmark is timed beside.
libtcod = dependency('libtcod', include_type: 'system', required: false, disabler: true)
executable(
  'quadrille-bench',
  files(
    'bench/art.c',
    'bench/bench.c',
    'bench/blast.c',
    'bench/briscola.c',
    'bench/clockwork.c',
    'bench/frames.c',
    'bench/paths.c',
    'bench/playtest.c',
    'bench/projects.c',
    'bench/scripts.c',
    'bench/woods.c',
    'minefield.c',
    'random-art.c',
  ),
  dependencies: [play_dep, libtcod],
  build_by_default: false,
)

executable('empty-window', 'bench/empty-window.c', dependencies: adwaita, build_by_default: false)
window_probe = shared_module(
  'window-probe',
  files('gui/live-objects.c', 'gui/probe.c'),
  dependencies: dependency('gtk4-x11', include_type: 'system', required: get_option('tests'), disabler: true),
  override_options: 'b_sanitize=none',
  build_by_default: false,
)
shared_module('frame-probe', 'bench/probe.c', dependencies: adwaita, build_by_default: false)

# Always built with the tests, so that it is linted; only `./dev fuzz` links it.
fuzz_lib = static_library('fuzz', 'fuzz/main.c', 'fuzz/targets.c', 'script-room.c', dependencies: play_dep, build_by_default: false)
if cc.get_id() == 'clang'
  executable('quadrille-fuzz', link_whole: fuzz_lib, link_args: '-fsanitize=fuzzer', dependencies: play_dep, build_by_default: false)
endif

cmocka = dependency('cmocka', include_type: 'system', required: get_option('tests'))
json = dependency('json-glib-1.0', include_type: 'system', required: get_option('tests'))
if not cmocka.found() or not json.found()
  subdir_done()
endif

test_env = environment({
  'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir(),
  'QD_SOURCE': meson.project_source_root(),
  'QD_BUILD': meson.project_build_root(),
})

# The toy game brings its own lists of games and renderers, which the linker takes in place of the libraries'.
toy_lib = static_library('toy', 'toy/game.c', 'toy/renderer.c', dependencies: play_dep, build_by_default: false)
support_lib = static_library('support', 'support.c', 'woods-support.c', 'clockwork-support.c', 'scripted-support.c', 'minefield.c', 'project-support.c', 'random-art.c', dependencies: [audio_dep, cmocka], build_by_default: false)

editor_dep = declare_dependency(
  link_with: [editor_lib, view_lib],
  include_directories: '../editor',
  dependencies: [view_dep, sourceview],
)

toy_editor = executable(
  'toy-editor',
  link_whole: [toy_lib, editor_lib, view_lib],
  dependencies: [view_dep, sourceview],
  build_by_default: false,
)

toy_game = executable('toy-quadrille', link_whole: [toy_lib, app_lib, view_lib], dependencies: view_dep, build_by_default: false)

# The game, with SDL's virtual gamepads worked from its standard input.
padded_game = executable(
  'padded-quadrille',
  'gui/virtual-pads.c',
  link_whole: [app_lib, view_lib],
  dependencies: view_dep,
  build_by_default: false,
)

# The distribution's own Python, since that is the one with the accessibility bindings.
python = find_program('/usr/bin/python3', 'python3')
programs = [window_probe, cli, game, editor, toy_editor, toy_game, padded_game, compiled_schemas, catalogues, template]

# Only `./dev test --long` runs these.
long_suites = ['compilers.py', 'gui/monkey.py']
add_test_setup('quick', exclude_suites: 'long', is_default: true)
add_test_setup('long')

# `./dev test` compares this list with the tree, and configures again when a suite has come or gone.
fs = import('fs')
list_suites = find_program('list-suites.sh')
configure_file(output: 'suites.txt', command: list_suites, capture: true)
session = find_program('gui/session.sh')
foreach suite : run_command(list_suites, check: true).stdout().split()
  name = fs.stem(suite)
  is_long = suite in long_suites
  common = {'env': test_env, 'protocol': 'tap', 'timeout': is_long ? 120 : 600}
  if suite.endswith('.c')
    program = executable(
      'test-' + name,
      suite,
      link_whole: toy_lib,
      link_with: [support_lib, fuzz_lib],
      dependencies: [suite.startswith('editor/') ? editor_dep : audio_dep, cmocka, json, sndfile],
      build_by_default: false,
    )
    test(name, program, kwargs: common)
  elif suite.startswith('gui/')
    # These take longest, so they go first, and no core waits at the end.
    test(
      'gui-' + name,
      session,
      args: [python.full_path(), files(suite)],
      suite: is_long ? 'long' : 'windows',
      priority: 1,
      depends: programs,
      kwargs: common,
    )
  else
    test(name, python, args: files(suite), suite: is_long ? ['long'] : [], depends: programs, kwargs: common)
  endif
endforeach
