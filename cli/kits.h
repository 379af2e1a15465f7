/* The kit files of a run: those that its paths name, and those that its levels name. Each is there
 * once, however many ways lead to it. */
#pragma once

#include "result.h"

typedef struct Kits Kits;

Kits *kits_new(void);
void kits_free(Kits *kits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Kits, kits_free)

/* Both give the kit's new result, with its format errors, or NULL if it is already there. The
 * first also gives NULL where it sets `error`, and the second where the level has no kit file. */
Result *kits_add(Kits *kits, const char *path, const char *id, GError **error);
Result *kits_add_of_level(Kits *kits, const char *level_path, const MsLevelFile *file);

/* The result of a kit that is there, or NULL. `real_path` may be NULL. */
const Result *kits_find(const Kits *kits, const char *real_path);

/* In the order in which they were added; NULL past the last. */
Result *kits_get(const Kits *kits, int index);

/* Adds a missing-art for each picture that cannot be shown, once, where the source names it. */
void kit_check_art(const MsKit *kit, const MsSource *source, MsFindings *findings);
