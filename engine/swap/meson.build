swap_sources = files(
  'appraisal.c', 'arrivals.c', 'blasts.c', 'board.c', 'clears.c', 'coloring.c', 'compile.c',
  'deal.c', 'digest.c', 'effects.c', 'faults.c', 'flow.c', 'geometry.c', 'gravity.c', 'hits.c',
  'homing.c', 'mode.c', 'moves.c', 'openings.c', 'outlook.c', 'pieces.c', 'play.c', 'pouring.c',
  'promise.c', 'puts.c', 'recorder.c', 'refute.c', 'rows.c', 'shuffle.c', 'slides.c', 'specials.c',
  'step.c', 'supply.c', 'terrain.c', 'warnings.c', 'wear.c', 'words.c',
  'insight/chances.c', 'insight/demands.c', 'insight/digging.c', 'insight/hand.c',
  'insight/hazards.c', 'insight/noticing.c', 'insight/plan.c', 'insight/weighing.c',
)
engine_sources += swap_sources + files('select.c')

# The fast builds of these rules: see linkage.h. Without an optimiser, only AVX2 makes them differ.
with_avx2 = get_option('avx2').require(host_machine.cpu_family() == 'x86_64').allowed()
if not with_avx2 and get_option('optimization') in ['0', 'g']
  subdir_done()
endif

engine_arguments += '-DMS_HAS_FAST_BUILD'
instruction_set = []
if with_avx2
  engine_arguments += '-DMS_FAST_BUILD_NEEDS_AVX2'
  # Left to itself GCC copies structs in halves, and reading a mask back from two stores stalls.
  instruction_set = ['-mavx2', '-mbmi', '-mbmi2']
  instruction_set += compiler.get_supported_arguments('-mmove-max=256', '-mstore-max=256')
endif

foreach name, arguments : {
  'fast': ['-DMS_USUAL_SWAP_TABLE=ms_swap_table_usual'],
  'usual': ['-DMS_WITHOUT_RARE_MECHANICS'],
}
  engine_variants += static_library('swap-' + name, swap_sources,
    c_args: [arguments, instruction_set, '-DMS_LOCAL=static',
             '-DMS_SWAP_TABLE=ms_swap_table_' + name],
    include_directories: engine_includes,
    dependencies: intl,
    gnu_symbol_visibility: 'hidden',
    pic: true,
    override_options: ['unity=on', 'unity_size=100'],
  )
endforeach
