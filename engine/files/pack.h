/* Finds the levels and kits of a pack, in the order of play. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* The texts hold the file system's own bytes, which need not be UTF-8. */
typedef struct {
    char *path;    /* what was given, followed by the way down to the file */
    char *id;      /* the path within the pack, without ".json" */
    char *episode; /* UTF-8; NULL for a level that is in none */
    goffset size;
    bool is_kit;
} MsPackEntry;

#define MS_ORDER_FAULT G_IO_ERROR_INVALID_ARGUMENT

/* The MsPackEntry pointers for a folder, or the one for a file; the array owns them. For each part
 * that cannot be read it adds a GError to `problems`, which may be NULL, and goes on.
 *
 * The .matchsmithignore files in a folder, above it and below it leave out what is inside it.
 * They never leave out `path` itself. Records and the index of an export are never listed.
 *
 * Names decide the order, except where the folder or one below it has an order file. Each faulty
 * line of one is a problem, with the code MS_ORDER_FAULT. */
GPtrArray *ms_pack_list_with_kits(const char *path, GPtrArray *problems);

/* The same list without the kits. */
GPtrArray *ms_pack_list(const char *path, GPtrArray *problems);

/* The .matchsmithignore that leaves this file, or a folder that holds it, out of its pack; or NULL.
 * The caller frees it. `problems` is as above. */
char *ms_pack_find_ignore_file(const char *path, GPtrArray *problems);

/* Whether the file exists and a .matchsmithignore leaves it out. */
bool ms_pack_is_left_out(const char *path);

/* Whether a path ends in ".json", in any letter case, as those of a pack's levels do. */
bool ms_has_level_extension(const char *path);

/* Cuts the ".json" off, if it is there, and returns the path. */
char *ms_cut_level_extension(char *path);

/* "2" before "10", the same in every locale. */
int ms_natural_compare(const char *a, const char *b);
