/* The levels that share a kit, and what a change to it means for them. */
#include "editor/kit/users.h"

#include "core/sources.h"
#include "core/text.h"
#include "editor/document/losses.h"

typedef struct {
    char *name;
    MsLevel *level;
} User;

static void user_free(gpointer data)
{
    User *user = data;
    g_free(user->name);
    ms_level_free(user->level);
    g_free(user);
}

/* Takes the level. `path` may be NULL. */
static void add_user(GPtrArray *users, MsWorkspace *workspace, const char *path, MsLevel *level)
{
    User user = {path ? ms_dup_short_path(path, ms_workspace_get_folder(workspace))
                      : g_strdup(_("Untitled Level")),
                 level};
    g_ptr_array_add(users, g_memdup2(&user, sizeof user));
}

static void add_closed(GPtrArray *users, MsWorkspace *workspace, MsKitDocument *kit)
{
    g_autoptr(GPtrArray) files = ms_kit_document_load_levels(kit);
    for (guint i = 0; i < files->len; i++) {
        const MsKitLevel *file = files->pdata[i];
        if (!ms_workspace_find(workspace, file->path))
            add_user(users, workspace, file->path, ms_kit_document_fit(kit, file->level, NULL));
    }
}

GPtrArray *ms_kit_users_find(MsWorkspace *workspace, MsDocument *document, bool closed_too)
{
    GPtrArray *users = g_ptr_array_new_with_free_func(user_free);
    MsKitDocument *kit = ms_document_get_kit(document);
    const GPtrArray *documents = ms_workspace_get_documents(workspace);
    for (guint i = 0; i < documents->len; i++) {
        MsDocument *open = documents->pdata[i];
        const MsLevel *level = ms_document_get_level(open);
        if (level && (open == document || (kit && ms_document_get_kit(open) == kit)))
            add_user(users, workspace, ms_document_get_path(open), ms_level_copy(level));
    }
    if (kit && closed_too)
        add_closed(users, workspace, kit);
    return users;
}

GStrv ms_kit_users_of_thing(const GPtrArray *users, MsThing thing)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < users->len; i++) {
        const User *user = users->pdata[i];
        MsSources sources;
        ms_sources_find(&sources, user->level);
        if (sources.of[thing] || user->level->goals[thing])
            g_strv_builder_add(names, user->name);
    }
    return g_strv_builder_end(names);
}

char *ms_kit_users_describe_losses(const GPtrArray *users, const MsKit *kit, const MsKitMap *map)
{
    g_autoptr(MsLossReport) report = ms_loss_report_new();
    for (guint i = 0; i < users->len; i++) {
        const User *user = users->pdata[i];
        g_autoptr(MsLevel) level = ms_level_copy(user->level);
        ms_loss_report_add(report, user->name, ms_level_refit(level, kit, map));
    }
    return ms_loss_report_describe(report);
}
