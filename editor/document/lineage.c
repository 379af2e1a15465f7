/* Knows which thing is which across all versions of one kit. */
#include "editor/document/lineage.h"

#include "core/kit_edits.h"

struct MsLineage {
    GHashTable *versions;   /* for each MsKit, an array with the identity of each thing */
    GHashTable *file_names; /* the identity for each name that the file has had */
    int last;               /* identities count from 1 */
};

MsLineage *ms_lineage_new(void)
{
    MsLineage lineage = {g_hash_table_new_full(NULL, NULL, (GDestroyNotify)ms_kit_unref, g_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), 0};
    return g_memdup2(&lineage, sizeof lineage);
}

void ms_lineage_free(MsLineage *lineage)
{
    g_hash_table_unref(lineage->versions);
    g_hash_table_unref(lineage->file_names);
    g_free(lineage);
}

static int *add_version(MsLineage *lineage, const MsKit *kit)
{
    int *identities = g_new0(int, kit->thing_count + 1);
    g_hash_table_insert(lineage->versions, ms_kit_ref(kit), identities);
    return identities;
}

static int identity_in_file(MsLineage *lineage, const char *name)
{
    if (!g_hash_table_contains(lineage->file_names, name))
        g_hash_table_insert(lineage->file_names, g_strdup(name), GINT_TO_POINTER(++lineage->last));
    return GPOINTER_TO_INT(g_hash_table_lookup(lineage->file_names, name));
}

static const int *identities_of(MsLineage *lineage, const MsKit *kit)
{
    int *identities = g_hash_table_lookup(lineage->versions, kit);
    if (identities)
        return identities;
    identities = add_version(lineage, kit);
    for (int i = 0; i < kit->thing_count; i++)
        identities[i] = identity_in_file(lineage, kit->things[i].name);
    return identities;
}

void ms_lineage_add_edit(MsLineage *lineage, const MsKit *kit, const MsKit *parent,
                         const MsKitMap *map)
{
    const int *inherited = identities_of(lineage, parent);
    int *identities = add_version(lineage, kit);
    for (int i = 0; i < parent->thing_count; i++)
        if (map->places[i] >= 0)
            identities[map->places[i]] = inherited[i];
    for (int i = 0; i < kit->thing_count; i++)
        identities[i] = identities[i] ? identities[i] : ++lineage->last;
}

static gboolean has_identity(gpointer name G_GNUC_UNUSED, gpointer identity, gpointer wanted)
{
    return identity == wanted;
}

static int identity_of_new(MsLineage *lineage, const char *name, const MsKit *sibling)
{
    int place = sibling ? ms_kit_find(sibling, name) : -1;
    int identity = place >= 0 ? identities_of(lineage, sibling)[place] : 0;
    bool in_file = g_hash_table_find(lineage->file_names, has_identity, GINT_TO_POINTER(identity));
    return identity && !in_file ? identity : ++lineage->last;
}

void ms_lineage_add_draft(MsLineage *lineage, const MsKit *kit, char *const *file_names,
                          const MsKit *sibling)
{
    int *identities = add_version(lineage, kit);
    for (int i = 0; i < kit->thing_count; i++)
        identities[i] = *file_names[i] ? identity_in_file(lineage, file_names[i])
                                       : identity_of_new(lineage, kit->things[i].name, sibling);
}

void ms_lineage_adopt(MsLineage *lineage, MsLineage *other, const MsKit *theirs, const MsKit *ours)
{
    g_autoptr(GList) versions = g_hash_table_get_keys(other->versions);
    for (const GList *version = versions; version; version = version->next) {
        MsKitMap map = ms_lineage_map(other, theirs, version->data);
        ms_lineage_add_edit(lineage, version->data, ours, &map);
    }
}

void ms_lineage_note_saved(MsLineage *lineage, const MsKit *kit)
{
    const int *identities = identities_of(lineage, kit);
    for (int i = 0; i < kit->thing_count; i++) {
        gpointer identity = GINT_TO_POINTER(identities[i]);
        g_hash_table_foreach_remove(lineage->file_names, has_identity, identity);
        g_hash_table_insert(lineage->file_names, g_strdup(kit->things[i].name), identity);
    }
}

MsKitMap ms_lineage_map(MsLineage *lineage, const MsKit *from, const MsKit *to)
{
    const int *old = identities_of(lineage, from), *new = identities_of(lineage, to);
    MsKitMap map = {{0}};
    for (int i = 0; i < from->thing_count; i++) {
        map.places[i] = to->thing_count - 1;
        while (map.places[i] >= 0 && new[map.places[i]] != old[i])
            map.places[i]--;
    }
    return map;
}
