/* Turns what is done on the Kit page into edits of the current level's kit. */
#include "editor/kit/form.h"

#include "core/text.h"
#include "editor/document/art_files.h"
#include "editor/kit/presets.h"
#include "editor/kit/users.h"

struct _MsKitForm {
    GObject parent;
    MsWorkspace *workspace;
    MsThingName chosen; /* by name, since numbers change with the kit */
    MsKit *seen;        /* the kit at the last look */
    guint showing_soon;
    bool showing, committing;

    gconstpointer gesture;
    GPtrArray *users; /* as they were when the gesture began, once an edit has needed them */
};

enum {
    SHOW,
    NOTICE,
    SIGNAL_COUNT
};

static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(MsKitForm, ms_kit_form, G_TYPE_OBJECT)

MsWorkspace *ms_kit_form_get_workspace(MsKitForm *self)
{
    return self->workspace;
}

MsDocument *ms_kit_form_get_document(MsKitForm *self)
{
    return ms_workspace_get_current(self->workspace);
}

const MsKit *ms_kit_form_get_kit(MsKitForm *self)
{
    MsDocument *document = ms_kit_form_get_document(self);
    const MsLevel *level = document ? ms_document_get_level(document) : NULL;
    return level ? level->kit : NULL;
}

MsThing ms_kit_form_get_thing(MsKitForm *self)
{
    const MsKit *kit = ms_kit_form_get_kit(self);
    return kit && self->chosen.text[0] ? ms_thing_find(kit, self->chosen.text) : MS_THING_NONE;
}

const MsThingInfo *ms_kit_form_get_traits(MsKitForm *self)
{
    MsThing thing = ms_kit_form_get_thing(self);
    return ms_thing_is_built_in(thing) ? NULL : ms_thing_info(ms_kit_form_get_kit(self), thing);
}

void ms_kit_form_show_now(MsKitForm *self, GHookFunc show, gpointer data)
{
    bool was_showing = self->showing;
    self->showing = true;
    show(data);
    self->showing = was_showing;
}

static void emit_show(gpointer self)
{
    g_signal_emit(self, signals[SHOW], 0);
}

static gboolean show(gpointer data)
{
    MsKitForm *self = data;
    self->showing_soon = 0;
    ms_kit_form_show_now(self, emit_show, self);
    return G_SOURCE_REMOVE;
}

/* Before the next input is handled, so that no control acts on what it showed earlier. */
static void show_soon(MsKitForm *self)
{
    if (!self->showing_soon)
        self->showing_soon = g_idle_add_full(G_PRIORITY_HIGH, show, self, NULL);
}

static void notify(MsKitForm *self, const char *text, gboolean refused)
{
    g_signal_emit(self, signals[NOTICE], 0, text, refused);
}

void ms_kit_form_end_gesture(MsKitForm *self)
{
    if (self->gesture && ms_kit_form_get_document(self))
        ms_document_end_gesture(ms_kit_form_get_document(self));
    self->gesture = NULL;
    g_clear_pointer(&self->users, g_ptr_array_unref);
}

void ms_kit_form_choose(MsKitForm *self, MsThing thing)
{
    ms_kit_form_end_gesture(self);
    self->chosen =
        ms_name_of_text(thing ? ms_thing_info(ms_kit_form_get_kit(self), thing)->name : "");
    notify(self, NULL, FALSE);
    show_soon(self);
}

/* An undo or a redo may give the chosen thing another name. */
static void follow_rename(MsKitForm *self, const MsKit *kit)
{
    MsThing former = ms_thing_find(self->seen, self->chosen.text);
    if (!kit || !former || ms_kit_form_get_thing(self))
        return;
    MsThing renamed = ms_document_follow_thing(ms_kit_form_get_document(self), self->seen, former);
    if (renamed)
        self->chosen = ms_name_of_text(ms_thing_info(kit, renamed)->name);
}

static void follow_workspace(MsKitForm *self)
{
    const MsKit *kit = ms_kit_form_get_kit(self);
    follow_rename(self, kit);
    if (!self->committing)
        g_clear_pointer(&self->users, g_ptr_array_unref);
    if (!self->committing && kit != self->seen)
        notify(self, NULL, FALSE);
    g_clear_pointer(&self->seen, ms_kit_unref);
    self->seen = ms_kit_ref(kit);
    show_soon(self);
}

static MsKit *read_back(const MsKit *kit, GError **error)
{
    g_autoptr(MsKitFile) file = ms_kit_file_holding(kit, "kit.json");
    if (!file->kit) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            file->findings.items[0].message);
        return NULL;
    }
    free(file->kit->folder);
    file->kit->folder = ms_copy_text(kit->folder);
    return ms_kit_ref(file->kit);
}

gboolean ms_kit_form_is_editing(MsKitForm *self)
{
    return self->committing;
}

static gboolean refuse(MsKitForm *self, const GError *error)
{
    notify(self, error ? error->message : NULL, TRUE);
    show_soon(self);
    return FALSE;
}

/* Reading every level takes a while, and only a thing that the saved kit has can be in one. */
static bool may_touch_files(MsKitForm *self)
{
    MsKitDocument *file = ms_document_get_kit(ms_kit_form_get_document(self));
    MsThing thing = ms_kit_form_get_thing(self);
    return file && !ms_thing_is_built_in(thing) &&
           ms_kit_document_get_saved_name(file, ms_kit_index_of(thing));
}

static GPtrArray *find_users(MsKitForm *self)
{
    return ms_kit_users_find(self->workspace, ms_kit_form_get_document(self),
                             may_touch_files(self));
}

static char *describe_losses(MsKitForm *self, const MsKit *kit, const MsKitMap *map)
{
    if (!self->users && ms_kit_map_keeps_levels(ms_kit_form_get_kit(self), kit, map))
        return NULL;
    if (!self->users)
        self->users = find_users(self);
    return ms_kit_users_describe_losses(self->users, kit, map);
}

/* `new_name` is the chosen thing's, where the edit renames it. */
static gboolean commit(MsKitForm *self, const MsKit *edited, const char *new_name,
                       gconstpointer gesture)
{
    if (self->showing)
        return FALSE;
    g_autoptr(GError) error = NULL;
    g_autoptr(MsKit) kit = read_back(edited, &error);
    if (!kit)
        return refuse(self, error);
    if (!gesture || gesture != self->gesture)
        ms_kit_form_end_gesture(self);
    self->gesture = gesture;

    MsKitMap map = ms_kit_map_by_name(ms_kit_form_get_kit(self), kit);
    if (new_name)
        map.places[ms_kit_index_of(ms_kit_form_get_thing(self))] = ms_kit_find(kit, new_name);
    g_autofree char *losses = describe_losses(self, kit, &map);
    self->committing = true;
    ms_document_commit_kit(ms_kit_form_get_document(self), kit, &map, gesture);
    self->committing = false;
    notify(self, losses, FALSE);
    show_soon(self);
    return TRUE;
}

gboolean ms_kit_form_commit(MsKitForm *self, const MsKit *edited, gconstpointer gesture)
{
    return commit(self, edited, NULL, gesture);
}

gboolean ms_kit_form_put_thing(MsKitForm *self, const MsLooseThing *thing, gconstpointer gesture)
{
    g_autoptr(MsKit) edited = ms_kit_copy(ms_kit_form_get_kit(self));
    ms_kit_put_loose_thing(edited, thing);
    return commit(self, edited, NULL, gesture);
}

gboolean ms_kit_form_turn(MsKitForm *self, MsKnob knob, int value, gconstpointer gesture)
{
    const MsKit *kit = ms_kit_form_get_kit(self);
    const MsThingInfo *traits = ms_kit_form_get_traits(self);
    if (self->showing || !traits)
        return FALSE;
    MsKnobState state = ms_knob_get(kit, traits, knob);
    if (!state.applies || state.value == value)
        return state.applies;
    MsLooseThing thing;
    ms_loose_thing_init(&thing, traits);
    ms_knob_set(kit, &thing, knob, value);
    return ms_kit_form_put_thing(self, &thing, gesture);
}

gboolean ms_kit_form_add_preset(MsKitForm *self, MsThing preset)
{
    g_autoptr(MsKit) edited = ms_kit_copy(ms_kit_form_get_kit(self));
    MsThingName name = ms_preset_add(edited, preset);
    if (!commit(self, edited, NULL, NULL))
        return FALSE;
    self->chosen = name;
    return TRUE;
}

/* "time-bomb" gives "Time Bomb". */
static char *title_from_name(const char *name)
{
    char *title = g_strdelimit(g_strdup(name), "-", ' ');
    for (char *letter = title; *letter; letter++)
        if (letter == title || letter[-1] == ' ')
            *letter = g_ascii_toupper(*letter);
    return title;
}

/* A title that only spells the name, or that came with a preset, would be wrong after a rename. Any
 * other is the designer's own, and stays. */
static bool title_follows_name(const MsThingInfo *thing)
{
    g_autofree char *spelled = title_from_name(thing->name);
    return thing->title &&
           (g_ascii_strcasecmp(thing->title, spelled) == 0 || ms_preset_gave_title(thing));
}

static void rename_with_title(MsKit *kit, const char *name, const char *new_name)
{
    bool retitles =
        !g_str_equal(name, new_name) && title_follows_name(&kit->things[ms_kit_find(kit, name)]);
    ms_kit_rename_thing(kit, name, new_name);
    if (!retitles)
        return;
    MsThingInfo thing = kit->things[ms_kit_find(kit, new_name)];
    g_autofree char *title = title_from_name(new_name);
    thing.title = title;
    ms_kit_put_thing(kit, &thing);
}

static MsKit *renamed_kit(MsKitForm *self, const char *name, GError **error)
{
    const MsKit *kit = ms_kit_form_get_kit(self);
    MsThing namesake = ms_thing_find(kit, name);
    if (!ms_thing_is_built_in(namesake) && namesake != ms_kit_form_get_thing(self)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                            _("Another thing already has this name."));
        return NULL;
    }
    /* The name is tried by itself first, since renaming would cut a long one short. */
    g_autoptr(MsKit) trial = ms_kit_new();
    MsThingInfo plain = ms_kit_default_thing(name, MS_LAYER_CELLS);
    ms_kit_put_thing(trial, &plain);
    g_autoptr(MsKit) allowed = read_back(trial, error);
    if (!allowed)
        return NULL;
    MsKit *edited = ms_kit_copy(kit);
    rename_with_title(edited, self->chosen.text, allowed->things[0].name);
    return edited;
}

gboolean ms_kit_form_check_name(MsKitForm *self, const char *name, GError **error)
{
    g_autoptr(MsKit) edited = renamed_kit(self, name, error);
    return edited != NULL;
}

gboolean ms_kit_form_rename(MsKitForm *self, const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MsKit) edited = renamed_kit(self, name, &error);
    if (!edited)
        return refuse(self, error);
    g_autofree char *small = g_ascii_strdown(name, -1);
    if (!commit(self, edited, small, NULL))
        return FALSE;
    self->chosen = ms_name_of_text(small);
    return TRUE;
}

gboolean ms_kit_form_delete(MsKitForm *self)
{
    g_autoptr(MsKit) edited = ms_kit_copy(ms_kit_form_get_kit(self));
    ms_kit_remove_thing(edited, self->chosen.text);
    return commit(self, edited, NULL, NULL);
}

GStrv ms_kit_form_list_users(MsKitForm *self)
{
    g_autoptr(GPtrArray) users = find_users(self);
    return ms_kit_users_of_thing(users, ms_kit_form_get_thing(self));
}

gboolean ms_kit_form_set_picture(MsKitForm *self, MsArtFile slot, const char *source)
{
    g_autoptr(MsKit) edited = ms_kit_copy(ms_kit_form_get_kit(self));
    g_autoptr(GError) error = NULL;
    g_autofree char *path = source ? ms_art_import(edited->folder, source, &error) : NULL;
    if (error)
        return refuse(self, error);
    slot.path = path;
    ms_kit_set_art(edited, &slot);
    return commit(self, edited, NULL, NULL);
}

MsKitForm *ms_kit_form_new(MsWorkspace *workspace)
{
    MsKitForm *self = g_object_new(MS_TYPE_KIT_FORM, NULL);
    self->workspace = g_object_ref(workspace);
    static const char *const followed[] = {"notify::current", "document-notify::level",
                                           "document-notify::kit"};
    for (int i = 0; i < MS_LENGTH(followed); i++)
        g_signal_connect_object(workspace, followed[i], G_CALLBACK(follow_workspace), self,
                                G_CONNECT_SWAPPED);
    return self;
}

static void finalize(GObject *object)
{
    MsKitForm *self = MS_KIT_FORM(object);
    g_clear_handle_id(&self->showing_soon, g_source_remove);
    g_clear_pointer(&self->users, g_ptr_array_unref);
    ms_kit_unref(self->seen);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(ms_kit_form_parent_class)->finalize(object);
}

static void ms_kit_form_class_init(MsKitFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[SHOW] = g_signal_new("show", MS_TYPE_KIT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
    signals[NOTICE] = g_signal_new("notice", MS_TYPE_KIT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void ms_kit_form_init(MsKitForm *self G_GNUC_UNUSED)
{
}
