/* Chooses a build of swap mode at run time. */
#include "swap/select.h"

const MsModeInterface *ms_swap_mode(void)
{
#ifdef MS_FAST_BUILD_NEEDS_AVX2
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2"))
        return &ms_swap_table;
#endif
#ifdef MS_HAS_FAST_BUILD
    extern const MsModeInterface ms_swap_table_fast;
    return &ms_swap_table_fast;
#else
    return &ms_swap_table;
#endif
}
