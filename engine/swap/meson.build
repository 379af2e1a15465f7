swap_sources = files(
  'appraisal.c', 'blasts.c', 'board.c', 'coloring.c', 'compile.c', 'deal.c', 'drops.c', 'faults.c',
  'flow.c', 'gravity.c', 'mode.c', 'moves.c', 'obstacles.c', 'openings.c', 'pieces.c', 'play.c',
  'promise.c', 'recorder.c', 'shuffle.c', 'specials.c', 'step.c', 'supply.c', 'terrain.c',
  'warnings.c', 'words.c',
)
engine_sources += swap_sources + files('select.c')

if get_option('avx2').require(host_machine.cpu_family() == 'x86_64').allowed()
  engine_arguments += '-DMS_HAS_AVX2_VARIANT'
  engine_variants += static_library('swap-avx2', swap_sources,
    # Left to itself GCC copies structs in halves, and reading a mask back from two stores stalls.
    c_args: ['-DMS_VARIANT_AVX2', '-mavx2', '-mbmi', '-mbmi2'] +
            compiler.get_supported_arguments('-mmove-max=256', '-mstore-max=256'),
    include_directories: engine_includes,
    dependencies: intl,
    gnu_symbol_visibility: 'hidden',
    pic: true,
    # As one unit, so that a whole move can be inlined into one function.
    override_options: ['unity=on', 'unity_size=100'],
  )
endif
