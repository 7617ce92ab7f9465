# libtcod is the peer that the path benchmark is timed beside.
libtcod = dependency('libtcod', include_type: 'system', required: false, disabler: true)
executable(
  'quadrille-bench',
  files('bench/bench.c', 'bench/blast.c', 'bench/briscola.c', 'bench/clockwork.c', 'bench/frames.c', 'bench/paths.c', 'bench/playtest.c', 'bench/woods.c'),
  dependencies: [render_dep, libtcod],
  build_by_default: false,
)

executable('empty-window', 'bench/empty-window.c', dependencies: adwaita, build_by_default: false)
shared_module('frame-probe', 'bench/probe.c', dependencies: adwaita, build_by_default: false)

# Always built with the tests, so that it is linted; only `./dev fuzz` links it.
fuzz_lib = static_library('fuzz', 'fuzz/main.c', 'fuzz/targets.c', dependencies: render_dep, build_by_default: false)
if cc.get_id() == 'clang'
  executable('quadrille-fuzz', link_whole: fuzz_lib, link_args: '-fsanitize=fuzzer', dependencies: render_dep, build_by_default: false)
endif

cmocka = dependency('cmocka', include_type: 'system', required: get_option('tests'))
if not cmocka.found()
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
toy_lib = static_library('toy', 'toy/game.c', 'toy/renderer.c', dependencies: render_dep, build_by_default: false)
support_lib = static_library('support', 'support.c', 'woods-support.c', 'clockwork-support.c', dependencies: [render_dep, cmocka], build_by_default: false)

suites = [
  'core/base', 'core/level', 'core/sim', 'core/tools', 'core/history', 'core/tables', 'core/paths', 'game/render',
  'core/blast', 'core/party', 'core/briscola', 'core/woods', 'core/flight', 'core/cast', 'core/bodies', 'core/scripts',
  'core/playtest', 'core/pictures', 'core/workshop', 'core/fuzz', 'core/packs', 'core/catalogues', 'core/budgets', 'core/output', 'game/decoding',
]
foreach suite : suites
  name = suite.split('/')[1]
  program = executable(
    'test-' + name,
    suite + '.c',
    link_whole: toy_lib,
    link_with: [support_lib, fuzz_lib],
    dependencies: [render_dep, cmocka],
    build_by_default: false,
  )
  test(name, program, env: test_env, protocol: 'tap', timeout: 240)
endforeach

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
programs = [cli, game, editor, toy_editor, toy_game, padded_game, compiled_schemas, catalogues, template]
foreach suite : ['game/cli', 'game/files', 'game/released', 'game/writes', 'game/images', 'game/costs', 'game/misreads', 'game/tiled', 'translation', 'install']
  test(suite.split('/')[-1], python, args: files(suite + '.py'), env: test_env, protocol: 'tap', timeout: 240, depends: programs)
endforeach
# The longest first, so that no core waits at the end.
foreach suite : ['pages', 'workshop', 'editing', 'launcher', 'controls', 'loop', 'cards', 'languages', 'playtest', 'safety', 'woods', 'clockwork', 'homes', 'companions', 'strangers', 'interruptions', 'fields']
  test(
    'gui-' + suite,
    find_program('gui/session.sh'),
    args: [python.full_path(), files('gui' / suite + '.py')],
    env: test_env,
    protocol: 'tap',
    timeout: 600,
    suite: 'windows',
    priority: 1,
    depends: programs,
  )
endforeach

# Only under `./dev test --long`.
add_test_setup('quick', exclude_suites: 'long', is_default: true)
add_test_setup('long')
test('compilers', python, args: files('compilers.py'), env: test_env, protocol: 'tap', suite: 'long', timeout: 120)
test(
  'gui-monkey',
  find_program('gui/session.sh'),
  args: [python.full_path(), files('gui/monkey.py')],
  env: test_env,
  protocol: 'tap',
  suite: 'long',
  timeout: 120,
  depends: programs,
)
