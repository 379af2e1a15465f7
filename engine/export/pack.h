/* The levels to export, in the order of play, each as a game ships it. */
#pragma once

#include <gio/gio.h>

#include "cleanup.h"

typedef struct {
    char *id;      /* UTF-8, and unlike any other in the pack, such as "forest/03" */
    char *episode; /* or NULL */
    /* Its kit stands in place, and still has the `folder` that its art is in. Levels that shared a
     * kit still share one MsKit. */
    MsLevel *level;
} MsExportLevel;

typedef struct {
    char *name;        /* UTF-8: what players see as the title */
    GPtrArray *levels; /* of MsExportLevel */
    GHashTable *kits;  /* the shipped form of each kit, by the kit that it was made from */
} MsExportPack;

MsExportPack *ms_export_pack_new(const char *name);
void ms_export_pack_free(MsExportPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsExportPack, ms_export_pack_free)

/* Appends a copy of the level without what only its designer needs: the notes, solutions, target,
 * ignore and $schema, and the kit's $schema, bot and calibration. The copy plays the same and has
 * the same stamp, so a save or a record of one fits the other. */
void ms_export_pack_add(MsExportPack *pack, const char *id, const char *episode,
                        const MsLevel *level);
