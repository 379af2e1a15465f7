# The library as a WebAssembly module. Meson has one compiler for the host, so this calls Clang by
# hand, which also keeps the host's flags, such as sanitizers, away from the module.
#
# Where `with_web` is true, other folders may use `wasm_module`, `esbuild` and `binding_sources`.
web = get_option('web')
clang = find_program('clang', required: web)
esbuild = find_program('esbuild', required: web)
wasm_target = ['--target=wasm32-wasi', '-msimd128']
wasm_library = wasm_target + ['-mexec-model=reactor']

links_wasm = clang.found() and run_command(clang, wasm_library, '-x', 'c', '/dev/null',
  '-o', meson.current_build_dir() / 'empty.wasm', check: false).returncode() == 0
with_web = esbuild.found() and web.require(links_wasm,
  error_message: 'Clang needs lld, wasi-libc and its wasm32 runtime to link WebAssembly').allowed()
if not with_web
  subdir_done()
endif

# Meson makes this path relative, so that ccache serves every clone.
engine_folder = '@CURRENT_SOURCE_DIR@/../../engine'
wasm_arguments = wasm_target + [
  '-std=gnu11', '-O2', '-fvisibility=hidden', '-I' + engine_folder, '-I' + engine_folder / 'include',
  '-Wall', '-Wextra', get_option('werror') ? ['-Werror'] : [],
]

paths = import('fs')
glue_source = files('glue.c')
wasm_objects = []
foreach source : engine_sources + bot_sources + search_sources + glue_source
  wasm_objects += custom_target(
    input: source,
    output: paths.name(paths.parent(source)) + '-@BASENAME@.o',
    depfile: paths.name(paths.parent(source)) + '-@BASENAME@.d',
    command: [clang, wasm_arguments, '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
  )
endforeach

wasm_module = custom_target(
  input: wasm_objects,
  output: 'matchsmith.wasm',
  command: [
    clang, wasm_library, '@INPUT@', '-o', '@OUTPUT@',
    '-Wl,--export-dynamic,--export=malloc,--export=free,--strip-all',
    # With the stack at the lowest addresses, an overflow traps and spoils no data.
    '-Wl,--stack-first,-z,stack-size=1048576',
    # Addresses from 2 GiB would reach JavaScript as negative numbers.
    '-Wl,--max-memory=2147483648',
  ],
  build_by_default: true,
)

binding_sources = files(
  'src/arguments.ts', 'src/bot.ts', 'src/engine.ts', 'src/events.ts', 'src/findings.ts',
  'src/game.ts', 'src/handle.ts', 'src/index.ts', 'src/level.ts', 'src/licences.ts',
  'src/memory.ts', 'src/names.ts', 'src/solver.ts',
)

# Built for the host too, so that the project's warnings and clang-tidy see it.
static_library('js-glue', glue_source, dependencies: engine_dep)

# What scripts/dist-npm packs.
npm_module = custom_target(
  input: ['src/package.ts', wasm_module],
  output: 'matchsmith.mjs',
  command: [
    esbuild, '@INPUT0@', '--outfile=@OUTPUT@', '--bundle', '--format=esm', '--target=es2022',
    '--alias:matchsmith.wasm=./@INPUT1@', '--loader:.wasm=binary', '--log-level=warning',
  ],
  depend_files: binding_sources,
  build_by_default: true,
)
configure_file(input: 'package.json.in', output: 'package.json',
               configuration: {'VERSION': meson.project_version()})
