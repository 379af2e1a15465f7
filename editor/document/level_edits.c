/* The edits of one open level, which are undone in one line with those of its kit. */
#include "editor/document/level_edits.h"

#include "editor/document/art_files.h"
#include "editor/document/kit_paths.h"
#include "editor/document/lineage.h"
#include "files/paths.h"

struct MsLevelEdits {
    const MsLevelEditsCalls *calls;
    gpointer data;
    MsHistory history;

    MsKitDocument *kit;    /* NULL unless the level names a kit file */
    MsKitDocument *former; /* kept, so that redoing the choice of a kit can redo its edits too */
    MsLevel *fitted;       /* NULL where the snapshot itself has the current kit */
    unsigned losses;

    /* A kit in place has no document to keep these two. */
    MsArtWatch *art;
    MsLineage *lineage;
};

const MsLevel *ms_level_edits_get_snapshot(const MsLevelEdits *self)
{
    return ms_history_current(&self->history);
}

const MsLevel *ms_level_edits_get_level(const MsLevelEdits *self)
{
    return self->fitted ? self->fitted : ms_level_edits_get_snapshot(self);
}

MsKitDocument *ms_level_edits_get_kit(const MsLevelEdits *self)
{
    return self->kit;
}

unsigned ms_level_edits_get_losses(const MsLevelEdits *self)
{
    return self->losses;
}

static void release_kit(MsLevelEdits *self)
{
    if (!self->kit)
        return;
    g_signal_handlers_disconnect_by_data(self->kit, self->data);
    g_clear_object(&self->former);
    self->former = g_steal_pointer(&self->kit);
}

static void take_kit(MsLevelEdits *self, const char *kit_path)
{
    if (g_strcmp0(kit_path, self->kit ? ms_kit_document_get_path(self->kit) : NULL) == 0)
        return;
    MsKitDocument *kit = kit_path ? ms_kit_document_for(kit_path) : NULL;
    release_kit(self);
    self->kit = kit;
    if (!kit)
        return;
    const MsLevelEditsCalls *calls = self->calls;
    g_signal_connect_swapped(kit, "edited", G_CALLBACK(calls->kit_changed), self->data);
    g_signal_connect_swapped(kit, "edits-kept", G_CALLBACK(calls->kit_changed), self->data);
    g_signal_connect_swapped(kit, "file-changed", G_CALLBACK(calls->kit_file_changed), self->data);
}

bool ms_level_edits_fits(const MsLevelEdits *self)
{
    const MsKit *kit = self->kit ? ms_kit_document_get_kit(self->kit) : NULL;
    return !kit || !ms_level_edits_get_snapshot(self) || ms_level_edits_get_level(self)->kit == kit;
}

void ms_level_edits_fit(MsLevelEdits *self, const char *path, const MsLevelFile *file)
{
    const MsLevel *level = ms_level_edits_get_snapshot(self);
    g_autofree char *named =
        level && level->kit_path ? ms_kit_path_resolve(path, level->kit_path) : NULL;
    take_kit(self, level || !file ? named : file->kit_path);
    if (self->kit && path)
        ms_kit_document_add_level(self->kit, path);
    ms_art_watch_follow(self->art, level && !named ? level->kit : NULL);

    g_clear_pointer(&self->fitted, ms_level_free);
    self->losses = 0;
    if (!ms_level_edits_fits(self))
        self->fitted = ms_kit_document_fit(self->kit, level, &self->losses);
}

bool ms_level_edits_equal(const MsLevelEdits *self, const MsLevel *a, const MsLevel *b)
{
    if (!self->kit || !a || !b || !a->kit_path || !b->kit_path)
        return ms_levels_equal(a, b);
    g_autoptr(MsLevel) fitted_a = ms_kit_document_fit(self->kit, a, NULL);
    g_autoptr(MsLevel) fitted_b = ms_kit_document_fit(self->kit, b, NULL);
    return ms_levels_equal(fitted_a, fitted_b);
}

MsThing ms_level_edits_follow_thing(const MsLevelEdits *self, const MsKit *earlier, MsThing thing)
{
    const MsKit *kit = ms_level_edits_get_level(self)->kit;
    if (!kit)
        return MS_THING_NONE;
    MsLineage *lineage = self->kit ? ms_kit_document_get_lineage(self->kit) : self->lineage;
    MsKitMap map = ms_lineage_map(lineage, earlier, kit);
    return ms_kit_map_follow(&map, kit, thing);
}

static MsHistory *kit_history(const MsLevelEdits *self)
{
    return self->kit ? ms_kit_document_get_history(self->kit) : NULL;
}

void ms_level_edits_add(MsLevelEdits *self, MsLevel *level, gconstpointer gesture)
{
    ms_history_add(&self->history, level, gesture);
    if (self->kit)
        ms_history_forget_future(kit_history(self));
}

void ms_level_edits_add_reloaded(MsLevelEdits *self, MsLevel *level)
{
    ms_history_add(&self->history, level, NULL);
}

MsLevel *ms_level_edits_change_kit(MsLevelEdits *self, const MsKit *edited, const MsKitMap *map,
                                   gconstpointer gesture)
{
    if (self->kit) {
        ms_history_forget_future(&self->history);
        ms_kit_document_commit(self->kit, edited, map, gesture);
        return NULL;
    }
    const MsKit *current = ms_level_edits_get_snapshot(self)->kit;
    if (current)
        ms_lineage_add_edit(self->lineage, edited, current, map);

    /* It starts from before the gesture, so that the 1 on the way to 12 hit points costs nothing.
     */
    MsLevel *level = ms_level_copy(ms_history_before(&self->history, gesture));
    ms_level_refit(level, edited, map);
    return level;
}

void ms_level_edits_end_gesture(MsLevelEdits *self)
{
    self->history.gesture = NULL;
    if (self->kit)
        kit_history(self)->gesture = NULL;
}

static bool is_kits_turn(const MsLevelEdits *self, int direction)
{
    return self->kit && ms_history_steps_before(kit_history(self), &self->history, direction);
}

bool ms_level_edits_can_step(const MsLevelEdits *self, int direction)
{
    return is_kits_turn(self, direction) || ms_history_can_step(&self->history, direction);
}

bool ms_level_edits_step(MsLevelEdits *self, int direction)
{
    if (is_kits_turn(self, direction)) {
        ms_kit_document_step(self->kit, direction);
        return false;
    }
    ms_history_step(&self->history, direction);
    return true;
}

void ms_level_edits_forget_broken(MsLevelEdits *self)
{
    ms_history_forget_broken(&self->history);
}

bool ms_level_edits_follow_move(MsLevelEdits *self, const char *old_path, const char *path)
{
    const GPtrArray *snapshots = self->history.snapshots;
    for (guint i = 0; i < snapshots->len; i++)
        if (snapshots->pdata[i])
            ms_level_follow_path(snapshots->pdata[i], old_path, path);
    const MsLevel *level = ms_level_edits_get_snapshot(self);
    if (!level || !level->kit)
        return false;

    g_autoptr(MsKitDocument) old = self->kit ? g_object_ref(self->kit) : NULL;
    ms_level_edits_fit(self, path, NULL);
    if (old && old != self->kit && ms_kit_document_is_modified(old))
        ms_kit_document_take_edits(self->kit, old);
    return true;
}

/* Views draw a kit again only when it is another, so a copy takes its place. */
static void on_picture_changed(gpointer data)
{
    MsLevelEdits *self = data;
    MsLevel *level = self->history.snapshots->pdata[self->history.place];
    ms_level_renew_kit(level, level->kit->folder);
    self->calls->picture_changed(self->data);
}

static gboolean levels_equal(gconstpointer a, gconstpointer b)
{
    return ms_levels_equal(a, b);
}

MsLevelEdits *ms_level_edits_new(MsLevel *level, const MsLevelEditsCalls *calls, gpointer data)
{
    MsLevelEdits *self = g_new(MsLevelEdits, 1);
    *self = (MsLevelEdits){calls, data, .art = ms_art_watch_new(on_picture_changed, self),
                           .lineage = ms_lineage_new()};
    ms_history_init(&self->history, level, levels_equal, (GDestroyNotify)ms_level_free);
    return self;
}

void ms_level_edits_free(MsLevelEdits *self)
{
    release_kit(self);
    g_clear_object(&self->former);
    ms_art_watch_free(self->art);
    ms_lineage_free(self->lineage);
    ms_level_free(self->fitted);
    ms_history_clear(&self->history);
    g_free(self);
}
