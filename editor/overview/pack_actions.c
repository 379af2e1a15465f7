/* The "pack" actions, with their dialogs. */
#include "editor/overview/pack_actions.h"

#include "core/text.h"
#include "editor/action.h"
#include "editor/message.h"
#include "editor/pack/columns.h"
#include "editor/pack/pack_files.h"
#include "editor/shaping/shaping.h"
#include "editor/widgets.h"

/* What the actions work on. A dialog has a copy, with the levels that were chosen when it opened.
 */
typedef struct {
    GtkWidget *widget;
    MsPackHistory *history;
    MsPack *pack;
    MsChosenLevels choose;
    GPtrArray *levels;
} Subject;

static void subject_free(gpointer data)
{
    Subject *subject = data;
    g_object_unref(subject->history);
    g_ptr_array_unref(subject->levels);
    g_free(subject);
}

/* The owner frees it. */
static Subject *give_subject(gpointer owner, const Subject *model)
{
    Subject *subject = g_memdup2(model, sizeof *model);
    g_object_ref(subject->history);
    g_ptr_array_ref(subject->levels);
    g_object_set_data_full(owner, "subject", subject, subject_free);
    return subject;
}

static MsPackLevel *first_of(const Subject *subject)
{
    return subject->levels->len > 0 ? subject->levels->pdata[0] : NULL;
}

static MsPackLevel *last_of(const Subject *subject)
{
    return subject->levels->len > 0 ? subject->levels->pdata[subject->levels->len - 1] : NULL;
}

static AdwMessageDialog *new_dialog(const Subject *subject, const char *heading, const char *body)
{
    return ms_message_new(GTK_WINDOW(gtk_widget_get_root(subject->widget)), heading, body);
}

/* Asks whether to go on, and calls `proceed` with a Subject if so. */
static void ask(const Subject *subject, AdwMessageDialog *dialog, const char *verb,
                AdwResponseAppearance appearance, GCallback proceed)
{
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "proceed", verb, NULL);
    adw_message_dialog_set_response_appearance(dialog, "proceed", appearance);
    g_signal_connect_swapped(dialog, "response::proceed", proceed, give_subject(dialog, subject));
    gtk_window_present(GTK_WINDOW(dialog));
}

/* A dialog with a line to type. */
typedef struct {
    const char *heading, *help, *label, *verb;
    char *(*complain)(const Subject *subject, const char *text); /* NULL for a text that will do */
    void (*proceed)(const Subject *subject, const char *text);
} Prompt;

static const char *typed_in(AdwMessageDialog *dialog)
{
    return gtk_editable_get_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog)));
}

static void check_typed(AdwMessageDialog *dialog, GtkWidget *entry)
{
    const Prompt *prompt = g_object_get_data(G_OBJECT(dialog), "prompt");
    g_autofree char *complaint =
        prompt->complain(g_object_get_data(G_OBJECT(dialog), "subject"), typed_in(dialog));
    adw_message_dialog_set_body(dialog, complaint ? complaint : _(prompt->help));
    adw_message_dialog_set_response_enabled(dialog, "proceed", !complaint);
    gtk_entry_set_activates_default(GTK_ENTRY(entry), !complaint);
    (complaint ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(entry, "error");
}

static void take_typed(const Subject *subject, const char *response G_GNUC_UNUSED,
                       AdwMessageDialog *dialog)
{
    const Prompt *prompt = g_object_get_data(G_OBJECT(dialog), "prompt");
    prompt->proceed(subject, typed_in(dialog));
}

static void ask_for_text(const Subject *subject, const Prompt *prompt, const char *text)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);
    ms_set_accessible_name(entry, _(prompt->label));
    AdwMessageDialog *dialog = new_dialog(subject, _(prompt->heading), _(prompt->help));
    g_object_set_data(G_OBJECT(dialog), "prompt", (gpointer)prompt);
    adw_message_dialog_set_extra_child(dialog, entry);
    g_signal_connect_object(entry, "changed", G_CALLBACK(check_typed), dialog, G_CONNECT_SWAPPED);
    ask(subject, dialog, _(prompt->verb), ADW_RESPONSE_SUGGESTED, G_CALLBACK(take_typed));
    adw_message_dialog_set_default_response(dialog, "proceed");
    gtk_widget_grab_focus(entry);
}

MS_ACTION(add_level)
{
    const Subject *subject = data;
    for (int mode = 0; mode < MS_MODE_COUNT; mode++)
        if (g_str_equal(ms_mode_name(mode), g_variant_get_string(parameter, NULL)))
            ms_pack_history_perform(subject->history,
                                    ms_pack_plan_new_level(subject->pack, mode, NULL, true));
}

MS_ACTION(insert)
{
    const Subject *subject = data;
    bool after = g_str_equal(g_variant_get_string(parameter, NULL), "after");
    const MsPackLevel *anchor = after ? last_of(subject) : first_of(subject);
    MsMode mode = anchor->level ? anchor->level->mode : MS_MODE_SWAP;
    ms_pack_history_perform(subject->history,
                            ms_pack_plan_new_level(subject->pack, mode, anchor, after));
}

MS_ACTION(duplicate)
{
    const Subject *subject = data;
    const MsPackLevel *level = first_of(subject);
    /* Translators: it follows the name of a level that was duplicated. */
    const char *mark = _("(copy)");
    ms_pack_history_perform(subject->history,
                            ms_pack_plan_copy(subject->pack, level, level->level, mark));
}

/* Files that are saved at once must go with the kit that is saved beside them. */
static bool check_kits_are_saved(const Subject *subject)
{
    const GPtrArray *documents = ms_workspace_get_documents(ms_pack_get_workspace(subject->pack));
    bool are_saved = true;
    for (guint i = 0; i < documents->len; i++)
        are_saved &= !ms_document_owns_kit_edits(documents->pdata[i]);
    if (!are_saved)
        gtk_widget_activate_action(subject->widget, "win.notify", "s",
                                   _("The kit has unsaved edits. Save them first."));
    return are_saved;
}

MS_ACTION(make_variant)
{
    const Subject *subject = data;
    if (check_kits_are_saved(subject))
        ms_shape_variant(subject->widget, subject->history, first_of(subject),
                         g_str_equal(g_variant_get_string(parameter, NULL), "easier"));
}

MS_ACTION(tune)
{
    const Subject *subject = data;
    if (check_kits_are_saved(subject))
        ms_shape_to_targets(subject->widget, subject->history, subject->levels);
}

MS_ACTION(generate)
{
    const Subject *subject = data;
    if (check_kits_are_saved(subject))
        ms_shape_new_levels(subject->widget, subject->history, subject->levels);
}

static char *store_proofs_of(MsLevel **level, gconstpointer argument G_GNUC_UNUSED,
                             GCancellable *cancellable)
{
    MsWorkers workers = ms_workers(0);
    MsValidationOptions options = {.budget = MS_DEFAULT_BUDGET,
                                   .skip_target = true,
                                   .workers = &workers,
                                   .cancellable = cancellable};
    g_autoptr(MsValidation) validation = ms_validate(*level, &options);
    if (ms_validation_verdict(validation) != MS_VERDICT_SOLVABLE)
        return g_strdup(_(ms_standing_info(ms_standing_of(validation))->title));
    ms_validation_store_proofs(validation, *level);
    return NULL;
}

MS_ACTION(store_proofs)
{
    const Subject *subject = data;
    if (!check_kits_are_saved(subject))
        return;
    MsPackEdit *edit = ms_pack_plan(subject->pack, MS_PACK_CHANGE_LEVELS, subject->levels);
    edit->change = store_proofs_of;
    ms_pack_history_perform(subject->history, edit);
}

static char *complain_of_place(const Subject *subject, const char *text)
{
    return ms_level_column_complain((MsLevelColumn){MS_LEVEL_PLACE, NULL}, subject->levels, text);
}

static void move_levels(const Subject *subject, const char *text)
{
    ms_level_column_set((MsLevelColumn){MS_LEVEL_PLACE, NULL}, subject->history, subject->levels,
                        text);
}

MS_ACTION(ask_for_place)
{
    static const Prompt prompt = {N_("Move in the Order"),
                                  N_("The number that the first of them gets. No file is renamed."),
                                  N_("Number"),
                                  N_("_Move"),
                                  complain_of_place,
                                  move_levels};
    g_autofree char *number = g_strdup_printf("%d", first_of(data)->place + 1);
    ask_for_text(data, &prompt, number);
}

static char *complain_of_name(const Subject *subject, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = ms_pack_renamed_path(first_of(subject)->path, text, &error);
    return path ? NULL : g_strdup(error->message);
}

static void rename_file(const Subject *subject, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = ms_pack_renamed_path(first_of(subject)->path, text, &error);
    if (path)
        ms_pack_rename(subject->pack, first_of(subject)->path, path, &error);
    /* Its steps know the level by its old name. */
    if (path && g_file_test(path, G_FILE_TEST_EXISTS))
        ms_pack_history_forget(subject->history);
    ms_report_error(subject->widget, _("Could Not Rename the File"), error);
}

MS_ACTION(ask_for_name)
{
    static const Prompt prompt = {N_("Rename File"),
                                  N_("Your game knows a level by this name. Unless the order file "
                                     "lists the level, the name also decides its place."),
                                  N_("File name"),
                                  N_("_Rename"),
                                  complain_of_name,
                                  rename_file};
    g_autofree char *stem = ms_pack_stem(first_of(data)->path);
    g_autofree char *name = g_filename_display_name(stem);
    ask_for_text(data, &prompt, name);
}

static void trash_files(const Subject *subject)
{
    ms_pack_history_perform(subject->history,
                            ms_pack_plan(subject->pack, MS_PACK_TRASH_LEVELS, subject->levels));
}

/* Undo and the trash give a file back, so only unsaved edits are worth a question. */
MS_ACTION(trash)
{
    const Subject *subject = data;
    g_autoptr(GStrvBuilder) unsaved = g_strv_builder_new();
    for (guint i = 0; i < subject->levels->len; i++)
        if (ms_pack_level_is_unsaved(subject->levels->pdata[i]))
            g_strv_builder_add(unsaved, ms_pack_level_get_title(subject->levels->pdata[i]));
    g_auto(GStrv) titles = g_strv_builder_end(unsaved);
    if (!titles[0]) {
        trash_files(subject);
        return;
    }
    g_autofree char *body =
        ms_message_list(_("Edits that are not saved will be lost for good."), titles);
    ask(subject, new_dialog(subject, _("Move to Trash?"), body), _("_Move to Trash"),
        ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK(trash_files));
}

MS_ACTION(mend_order)
{
    const Subject *subject = data;
    ms_pack_history_perform(subject->history,
                            ms_pack_plan(subject->pack, MS_PACK_MEND_ORDER, NULL));
}

static void enable(GActionMap *actions, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)),
                                enabled);
}

void ms_pack_actions_update(GActionMap *actions)
{
    Subject *subject = g_object_get_data(G_OBJECT(actions), "subject");
    g_ptr_array_unref(subject->levels);
    subject->levels = subject->choose(subject->widget);

    const MsPackLevel *first = first_of(subject);
    bool in_folder = ms_workspace_get_folder(ms_pack_get_workspace(subject->pack)) != NULL;
    bool have_files = in_folder && first && first->path;
    bool are_own = first && first->place >= 0;
    bool is_one = have_files && subject->levels->len == 1;
    /* An edit that waited could meet a level that is no longer as it was chosen. */
    bool is_idle = !ms_pack_history_is_busy(subject->history);
    bool is_settled = is_idle && !ms_pack_is_loading(subject->pack);
    enable(actions, "new", in_folder);
    enable(actions, "generate", in_folder);
    enable(actions, "tune", ms_pack_count_own(subject->pack) > 0 && is_settled);
    enable(actions, "insert", are_own);
    enable(actions, "move", are_own);
    enable(actions, "store-proofs", are_own);
    enable(actions, "duplicate", is_one && first->level);
    enable(actions, "variant", is_one && first->level);
    enable(actions, "rename", is_one && is_idle);
    enable(actions, "trash", have_files && is_idle);
}

void ms_pack_actions_add(GActionMap *actions, GtkWidget *widget, MsPackHistory *history,
                         MsChosenLevels chosen)
{
    static const GActionEntry entries[] = {
        {.name = "new", .activate = add_level, .parameter_type = "s"},
        {.name = "insert", .activate = insert, .parameter_type = "s"},
        {.name = "duplicate", .activate = duplicate},
        {.name = "variant", .activate = make_variant, .parameter_type = "s"},
        {.name = "tune", .activate = tune},
        {.name = "generate", .activate = generate},
        {.name = "store-proofs", .activate = store_proofs},
        {.name = "move", .activate = ask_for_place},
        {.name = "rename", .activate = ask_for_name},
        {.name = "trash", .activate = trash},
        {.name = "mend-order", .activate = mend_order},
    };
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    Subject subject = {widget, history, ms_pack_history_get_pack(history), chosen, none};
    g_action_map_add_action_entries(actions, entries, MS_LENGTH(entries),
                                    give_subject(actions, &subject));
    GCallback update = G_CALLBACK(ms_pack_actions_update);
    g_signal_connect_object(subject.pack, "listed", update, actions, G_CONNECT_SWAPPED);
    g_signal_connect_object(subject.pack, "edited", update, actions, G_CONNECT_SWAPPED);
    g_signal_connect_object(history, "began", update, actions, G_CONNECT_SWAPPED);
    g_signal_connect_object(history, "ended", update, actions, G_CONNECT_SWAPPED);
    ms_pack_actions_update(actions);
}

void ms_pack_actions_stop(GActionMap *actions)
{
    const Subject *subject = g_object_get_data(G_OBJECT(actions), "subject");
    g_signal_handlers_disconnect_by_data(subject->pack, actions);
    g_signal_handlers_disconnect_by_data(subject->history, actions);
}
