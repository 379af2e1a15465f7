/* Chooses a build of swap mode at run time. */
#include "swap/select.h"

#ifdef MS_HAS_AVX2_VARIANT
extern const MsModeInterface ms_swap_table_avx2;
#endif

const MsModeInterface *ms_swap_mode(void)
{
#ifdef MS_HAS_AVX2_VARIANT
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2"))
        return &ms_swap_table_avx2;
#endif
    return &ms_swap_table;
}
