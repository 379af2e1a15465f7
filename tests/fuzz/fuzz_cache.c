/* Any bytes, as an entry of the cache, give nothing or a validation that writes and reads again. */
#include "analysis/cache_entry.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    MsTally tally;
    g_autoptr(MsValidation) validation = ms_cache_entry_read(bytes, &tally);
    if (!validation)
        return 0;
    g_autoptr(GBytes) written = ms_cache_entry_write(validation, tally);
    g_autoptr(MsValidation) again = ms_cache_entry_read(written, &tally);
    g_assert_nonnull(again);
    g_assert_cmpint(ms_validation_verdict(again), ==, ms_validation_verdict(validation));
    g_assert_cmpint(ms_findings_count_errors(&again->findings), ==,
                    ms_findings_count_errors(&validation->findings));
    return 0;
}
