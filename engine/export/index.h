/* The index of an exported folder. It tells a game the order of play, and tells the next export
 * which files are its own:
 *
 *     index.json            {"kind": "index", "version": 1, "name": "Orchard",
 *     levels/01.json         "levels": [{"id": "01", "file": "levels/01.json"}],
 *     levels/art/vase.png    "files": {"levels/01.json": "SHA-256", "levels/art/vase.png": "…"}}
 *
 * The levels have a folder of their own, so that no name of theirs can be the index's. */
#pragma once

#include "export/pack.h"

#define MS_EXPORT_INDEX "index.json"
#define MS_EXPORT_LEVELS "levels"

/* The path of a level's file from the index, and what the index has for a file's contents. The
 * caller frees them. */
char *ms_index_level_file(const char *id);
char *ms_index_digest(GBytes *contents);

/* `files` has the GBytes of each file, by its path from the index. */
GBytes *ms_index_write(const MsExportPack *pack, GTree *files);

/* The digest of each file that the index at `path` lists, by its path: none where there is no such
 * file. NULL, with `error` set, where it is not an index that this release could have written. */
GHashTable *ms_index_load_digests(const char *path, GError **error);
