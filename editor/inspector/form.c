/* Turns what is done to controls into edits of a document. */
#include "editor/inspector/form.h"

struct _MsForm {
    GObject parent;
    MsDocument *document;
    MsLevel *held; /* in place of a document */
    MsKit *kit;    /* that of the level last shown */
    gboolean showing, committing;
    MsLevel *before_typing; /* NULL unless there is typing */
    MsSetting typed;
};

G_DEFINE_FINAL_TYPE(MsForm, ms_form, G_TYPE_OBJECT)

static guint show_signal, kit_changed_signal, edited_signal, complaint_signal;

static void complain(MsForm *self, const char *complaint)
{
    g_signal_emit(self, complaint_signal, 0, complaint);
}

static void follow_kit(MsForm *self)
{
    const MsLevel *level = ms_form_get_level(self);
    const MsKit *kit = level ? level->kit : NULL;
    if (kit == self->kit)
        return;
    ms_kit_unref(self->kit);
    self->kit = ms_kit_ref(kit);
    g_signal_emit(self, kit_changed_signal, 0);
}

static void show(MsForm *self)
{
    if (!self->committing)
        g_clear_pointer(&self->before_typing, ms_level_free);
    complain(self, NULL);
    self->showing = TRUE;
    follow_kit(self);
    g_signal_emit(self, show_signal, 0);
    self->showing = FALSE;
}

static gboolean can_edit(MsForm *self, MsSetting setting)
{
    return !self->showing && ms_setting_applies(setting, ms_form_get_level(self));
}

MsForm *ms_form_new(void)
{
    return g_object_new(MS_TYPE_FORM, NULL);
}

void ms_form_set_document(MsForm *self, MsDocument *document)
{
    if (document == self->document)
        return;
    ms_form_end_typing(self);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_set_object(&self->document, document);
    if (document) {
        g_signal_connect_object(document, "notify::level", G_CALLBACK(show), self,
                                G_CONNECT_SWAPPED);
        /* A save ends the typing, or else a refused text would bring back a level from before the
         * save. */
        g_signal_connect_object(document, "saved", G_CALLBACK(ms_form_end_typing), self,
                                G_CONNECT_SWAPPED);
    }
    show(self);
}

void ms_form_hold_level(MsForm *self, MsLevel *level)
{
    ms_level_free(self->held);
    self->held = level;
    show(self);
}

const MsLevel *ms_form_get_level(MsForm *self)
{
    return self->document ? ms_document_get_level(self->document) : self->held;
}

const MsKit *ms_form_get_kit(MsForm *self)
{
    return self->kit;
}

/* `continues` is whether the edit belongs to the undo step of the one before it. */
static void commit(MsForm *self, MsLevel *level, gboolean continues)
{
    if (!self->document) {
        ms_form_hold_level(self, level);
        g_signal_emit(self, edited_signal, 0, continues);
        return;
    }
    if (!continues)
        ms_document_end_gesture(self->document);
    ms_document_commit(self->document, level, self->committing ? self : NULL);
}

void ms_form_set(MsForm *self, MsSetting setting, int64_t value)
{
    if (!can_edit(self, setting))
        return;
    ms_form_end_typing(self);
    if (value == ms_setting_get(setting, ms_form_get_level(self)))
        return;
    g_autoptr(MsLevel) level = ms_level_copy(ms_form_get_level(self));
    g_autofree char *complaint = ms_setting_set(setting, level, value);
    if (complaint)
        show(self);
    else
        commit(self, g_steal_pointer(&level), FALSE);
    complain(self, complaint);
}

static void commit_typing(MsForm *self, MsLevel *level, gboolean continues)
{
    self->committing = TRUE;
    commit(self, level, continues);
    self->committing = FALSE;
}

gboolean ms_form_type(MsForm *self, MsSetting setting, const char *text)
{
    if (!can_edit(self, setting))
        return TRUE;
    gboolean continues = ms_form_is_typing(self, setting);
    if (!continues) {
        ms_level_free(self->before_typing);
        self->before_typing = ms_level_copy(ms_form_get_level(self));
        self->typed = setting;
    }
    g_autoptr(MsLevel) level = ms_level_copy(self->before_typing);
    g_autofree char *complaint = ms_setting_parse(setting, level, text);
    commit_typing(self, complaint ? ms_level_copy(self->before_typing) : g_steal_pointer(&level),
                  continues);
    complain(self, complaint);
    return complaint == NULL;
}

gboolean ms_form_is_typing(MsForm *self, MsSetting setting)
{
    return self->before_typing && self->typed.id == setting.id &&
           self->typed.index == setting.index;
}

void ms_form_end_typing(MsForm *self)
{
    if (self->before_typing && !self->showing)
        show(self);
}

void ms_form_cancel_typing(MsForm *self)
{
    if (self->before_typing)
        commit_typing(self, ms_level_copy(self->before_typing), TRUE);
    ms_form_end_typing(self);
}

static void ms_form_finalize(GObject *object)
{
    MsForm *self = MS_FORM(object);
    g_clear_object(&self->document);
    ms_level_free(self->held);
    ms_kit_unref(self->kit);
    ms_level_free(self->before_typing);
    G_OBJECT_CLASS(ms_form_parent_class)->finalize(object);
}

static void ms_form_class_init(MsFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_form_finalize;
    show_signal =
        g_signal_new("show", MS_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    kit_changed_signal = g_signal_new("kit-changed", MS_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 0);
    edited_signal = g_signal_new("edited", MS_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
    complaint_signal = g_signal_new("complaint", MS_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void ms_form_init(MsForm *self G_GNUC_UNUSED)
{
}
