swap_sources = files(
  'appraisal.c', 'arrivals.c', 'blasts.c', 'board.c', 'clears.c', 'coloring.c', 'compile.c',
  'deal.c', 'digest.c', 'effects.c', 'faults.c', 'flow.c', 'geometry.c', 'gravity.c', 'hits.c',
  'homing.c', 'mode.c', 'moves.c', 'openings.c', 'outlook.c', 'pieces.c', 'play.c', 'promise.c',
  'puts.c', 'recorder.c', 'refute.c', 'rows.c', 'shuffle.c', 'slides.c', 'specials.c', 'step.c',
  'supply.c', 'terrain.c', 'warnings.c', 'wear.c', 'words.c',
  'insight/chances.c', 'insight/demands.c', 'insight/digging.c', 'insight/hand.c',
  'insight/hazards.c', 'insight/noticing.c', 'insight/plan.c', 'insight/weighing.c',
)
engine_sources += swap_sources + files('select.c')

if get_option('avx2').require(host_machine.cpu_family() == 'x86_64').allowed()
  engine_arguments += '-DMS_HAS_AVX2_VARIANT'
  # Left to itself GCC copies structs in halves, and reading a mask back from two stores stalls.
  avx2_arguments = ['-mavx2', '-mbmi', '-mbmi2']
  avx2_arguments += compiler.get_supported_arguments('-mmove-max=256', '-mstore-max=256')
  foreach name, arguments : {
    'avx2': ['-DMS_USUAL_SWAP_TABLE=ms_swap_table_avx2_usual'],
    'avx2_usual': ['-DMS_WITHOUT_RARE_MECHANICS'],
  }
    engine_variants += static_library('swap-' + name, swap_sources,
      c_args: arguments + ['-DMS_LOCAL=static', '-DMS_SWAP_TABLE=ms_swap_table_' + name] + avx2_arguments,
      include_directories: engine_includes,
      dependencies: intl,
      gnu_symbol_visibility: 'hidden',
      pic: true,
      # As one unit, so that its names stay its own and a whole move can be inlined: see linkage.h.
      override_options: ['unity=on', 'unity_size=100'],
    )
  endforeach
endif
