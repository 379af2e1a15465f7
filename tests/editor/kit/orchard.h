/* A small pack with a kit, for tests. All JSON here has single quotes in place of double ones. */
#pragma once

#include "../desk.h"
#include "editor/kit/form.h"

#define KIT_PATH "pack/orchard.kit.json"

void write_json(const char *path, const char *json);
void write_kit(const char *things);

/* One pixel of this colour, as 0xRRGGBB. */
void write_picture(const char *path, uint32_t color);

/* The kit has a vase of 3 hit points. pack/1.json and pack/deep/2.json have a whole one on a1 and
 * one with 2 hit points on b1, and ask for all. pack/3.json has the kit, and no vase. */
MsWorkspace *open_orchard(void);

bool file_has(const char *path, const char *part);

/* What the cells layer has in the top row, such as "vase:3 vase:2 . ." */
void assert_top_row(const MsLevel *level, const char *expected);
void assert_top_row_in_file(const char *path, const char *expected);

const MsLevel *current_level(MsWorkspace *workspace);

/* A form on which the thing is chosen. */
MsKitForm *form_on(MsWorkspace *workspace, const char *thing);
gboolean turn(MsKitForm *form, MsKnobId id, int value);
