/* A level's results as bytes, in the form of a GVariant. */
#include "analysis/cache_entry.h"

#include <stdlib.h>

/* Their members are in the order in which the functions below name them. */
#define FINDING "(uayayay)"
#define PROOF "(uumaayibbbbtay)"
#define ENTRY "(xxba" FINDING "a" FINDING "a" PROOF ")"

static GVariant *pack_memory(const void *memory, size_t size)
{
    return g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, memory, size, 1);
}

static bool unpack_memory(GVariant *bytes, void *memory, size_t size)
{
    if (g_variant_get_size(bytes) != size)
        return false;
    g_variant_store(bytes, memory);
    return true;
}

static GVariant *pack_findings(const MsFindings *findings)
{
    GVariantBuilder list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" FINDING));
    for (int i = 0; i < findings->count; i++) {
        const MsFinding *finding = &findings->items[i];
        g_variant_builder_add(&list, "(u^ay^ay@ay)", finding->code, finding->message,
                              finding->place, pack_memory(&finding->cells, sizeof finding->cells));
    }
    return g_variant_builder_end(&list);
}

static bool unpack_findings(GVariant *list, MsFindings *findings)
{
    for (gsize i = 0; i < g_variant_n_children(list); i++) {
        guint32 code;
        g_autofree char *message = NULL;
        g_autofree char *place = NULL;
        g_autoptr(GVariant) cells = NULL;
        g_variant_get_child(list, i, "(u^ay^ay@ay)", &code, &message, &place, &cells);
        if (code >= MS_CODE_COUNT)
            return false;
        MsFinding *finding = ms_findings_add(findings, code, place, "%s", message);
        if (!unpack_memory(cells, &finding->cells, sizeof finding->cells))
            return false;
    }
    return true;
}

static GVariant *pack_proofs(const MsValidation *validation)
{
    GVariantBuilder list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" PROOF));
    for (int i = 0; i < validation->proof_count; i++) {
        const MsProof *proof = &validation->proofs[i];
        GVariant *words = proof->solution
                              ? g_variant_new_bytestring_array((const char **)proof->solution, -1)
                              : NULL;
        g_variant_builder_add(&list, "(uum@aayibbbbt@ay)", proof->seed, proof->verdict, words,
                              proof->moves, proof->stored, proof->stale, proof->proved_shortest,
                              proof->dead_end, proof->work,
                              pack_memory(proof->closest, sizeof proof->closest));
    }
    return g_variant_builder_end(&list);
}

static bool unpack_proof(GVariant *list, gsize index, MsProof *proof)
{
    guint32 verdict;
    gboolean stored, stale, proved_shortest, dead_end;
    g_autoptr(GVariant) words = NULL;
    g_autoptr(GVariant) closest = NULL;
    g_variant_get_child(list, index, "(uum@aayibbbbt@ay)", &proof->seed, &verdict, &words,
                        &proof->moves, &stored, &stale, &proved_shortest, &dead_end, &proof->work,
                        &closest);
    proof->verdict = verdict;
    proof->solution = words ? g_variant_dup_bytestring_array(words, NULL) : NULL;
    proof->stored = stored;
    proof->stale = stale;
    proof->proved_shortest = proved_shortest;
    proof->dead_end = dead_end;
    return verdict <= MS_VERDICT_UNSOLVABLE && (verdict != MS_VERDICT_SOLVABLE || words) &&
           unpack_memory(closest, proof->closest, sizeof proof->closest);
}

static bool unpack_proofs(GVariant *list, MsValidation *validation)
{
    gsize count = g_variant_n_children(list);
    bool sound = count <= MS_MAX_SEEDS;
    for (gsize i = 0; sound && i < count; i++)
        sound = unpack_proof(list, i, &validation->proofs[validation->proof_count++]);
    return sound;
}

GBytes *ms_cache_entry_write(const MsValidation *validation, MsTally tally)
{
    g_autoptr(GVariant) entry = g_variant_ref_sink(
        g_variant_new("(xxb***)", tally.games, tally.wins, validation->sample,
                      pack_findings(&validation->findings), pack_findings(&validation->advice),
                      pack_proofs(validation)));
    return g_variant_get_data_as_bytes(entry);
}

MsValidation *ms_cache_entry_read(GBytes *bytes, MsTally *tally)
{
    g_autoptr(GVariant) entry =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(ENTRY), bytes, FALSE));
    if (!g_variant_is_normal_form(entry))
        return NULL;
    g_autoptr(GVariant) findings = NULL;
    g_autoptr(GVariant) advice = NULL;
    g_autoptr(GVariant) proofs = NULL;
    gboolean sample;
    g_variant_get(entry, "(xxb***)", &tally->games, &tally->wins, &sample, &findings, &advice,
                  &proofs);
    g_autoptr(MsValidation) validation = g_new0(MsValidation, 1);
    validation->sample = sample;
    bool sound = tally->wins >= 0 && tally->wins <= tally->games &&
                 unpack_findings(findings, &validation->findings) &&
                 unpack_findings(advice, &validation->advice) && unpack_proofs(proofs, validation);
    return sound ? g_steal_pointer(&validation) : NULL;
}
