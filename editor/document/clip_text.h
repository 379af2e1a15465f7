/* What the writer and the reader of the clipboard's text agree on: the names of its sections, and
 * the lines that name a kit's things. */
#pragma once

#include <glib.h>

#include "core/level.h"

/* A section is an MsLayer, or one of these. */
enum {
    MS_SECTION_PORTALS = MS_LAYER_COUNT,
    MS_SECTION_LEGEND,
    MS_SECTION_BIG,
    MS_SECTION_COUNT
};

const char *ms_section_name(int section);

/* -1 for a word that names no section. */
int ms_section_named(const char *word);

/* The thing's name, a big one's size, the hit points unless it is whole, and the colours unless it
 * has all: "wheel 2x2 hp=2 red blue". The caller frees it. */
char *ms_tile_spell(const MsKit *kit, MsTile tile);

/* Reads the words that follow the name into a tile, as they are, whatever its thing allows. */
bool ms_tile_read_details(const char *const *words, MsTile *tile);
