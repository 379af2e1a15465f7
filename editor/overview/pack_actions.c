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
} Context;

static void context_free(gpointer data)
{
    Context *context = data;
    g_object_unref(context->history);
    g_ptr_array_unref(context->levels);
    g_free(context);
}

/* The owner frees it. */
static Context *give_context(gpointer owner, const Context *model)
{
    Context *context = g_memdup2(model, sizeof *model);
    g_object_ref(context->history);
    g_ptr_array_ref(context->levels);
    g_object_set_data_full(owner, "context", context, context_free);
    return context;
}

static MsPackLevel *first_of(const Context *context)
{
    return context->levels->len > 0 ? context->levels->pdata[0] : NULL;
}

static MsPackLevel *last_of(const Context *context)
{
    return context->levels->len > 0 ? context->levels->pdata[context->levels->len - 1] : NULL;
}

static AdwMessageDialog *new_dialog(const Context *context, const char *heading, const char *body)
{
    return ms_message_new(GTK_WINDOW(gtk_widget_get_root(context->widget)), heading, body);
}

/* Asks whether to go on, and calls `proceed` with a Context if so. */
static void ask(const Context *context, AdwMessageDialog *dialog, const char *verb,
                AdwResponseAppearance appearance, GCallback proceed)
{
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "proceed", verb, NULL);
    adw_message_dialog_set_response_appearance(dialog, "proceed", appearance);
    g_signal_connect_swapped(dialog, "response::proceed", proceed, give_context(dialog, context));
    gtk_window_present(GTK_WINDOW(dialog));
}

/* A dialog with a line to type. */
typedef struct {
    const char *heading, *help, *label, *verb;
    char *(*complain)(const Context *context, const char *text); /* NULL for a text that will do */
    void (*proceed)(const Context *context, const char *text);
} Prompt;

static const char *typed_in(AdwMessageDialog *dialog)
{
    return gtk_editable_get_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog)));
}

static void check_typed(AdwMessageDialog *dialog, GtkWidget *entry)
{
    const Prompt *prompt = g_object_get_data(G_OBJECT(dialog), "prompt");
    g_autofree char *complaint =
        prompt->complain(g_object_get_data(G_OBJECT(dialog), "context"), typed_in(dialog));
    adw_message_dialog_set_body(dialog, complaint ? complaint : _(prompt->help));
    adw_message_dialog_set_response_enabled(dialog, "proceed", !complaint);
    gtk_entry_set_activates_default(GTK_ENTRY(entry), !complaint);
    ms_set_css_class(entry, "error", complaint != NULL);
}

static void take_typed(const Context *context, const char *response G_GNUC_UNUSED,
                       AdwMessageDialog *dialog)
{
    const Prompt *prompt = g_object_get_data(G_OBJECT(dialog), "prompt");
    prompt->proceed(context, typed_in(dialog));
}

static void ask_for_text(const Context *context, const Prompt *prompt, const char *text)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);
    ms_set_accessible_name(entry, _(prompt->label));
    AdwMessageDialog *dialog = new_dialog(context, _(prompt->heading), _(prompt->help));
    g_object_set_data(G_OBJECT(dialog), "prompt", (gpointer)prompt);
    adw_message_dialog_set_extra_child(dialog, entry);
    g_signal_connect_object(entry, "changed", G_CALLBACK(check_typed), dialog, G_CONNECT_SWAPPED);
    ask(context, dialog, _(prompt->verb), ADW_RESPONSE_SUGGESTED, G_CALLBACK(take_typed));
    adw_message_dialog_set_default_response(dialog, "proceed");
    gtk_widget_grab_focus(entry);
}

MS_ACTION(add_level)
{
    const Context *context = data;
    for (int mode = 0; mode < MS_MODE_COUNT; mode++)
        if (g_str_equal(ms_mode_name(mode), g_variant_get_string(parameter, NULL)))
            ms_pack_history_perform(context->history,
                                    ms_pack_plan_new_level(context->pack, mode, NULL, true));
}

MS_ACTION(insert)
{
    const Context *context = data;
    bool after = g_str_equal(g_variant_get_string(parameter, NULL), "after");
    const MsPackLevel *anchor = after ? last_of(context) : first_of(context);
    MsMode mode = anchor->level ? anchor->level->mode : MS_MODE_SWAP;
    ms_pack_history_perform(context->history,
                            ms_pack_plan_new_level(context->pack, mode, anchor, after));
}

MS_ACTION(duplicate)
{
    const Context *context = data;
    const MsPackLevel *level = first_of(context);
    /* Translators: it follows the name of a level that was duplicated. */
    const char *mark = _("(copy)");
    ms_pack_history_perform(context->history,
                            ms_pack_plan_copy(context->pack, level, level->level, mark));
}

/* Files that are saved at once must go with the kit that is saved beside them. */
static bool check_kits_are_saved(const Context *context)
{
    const GPtrArray *documents = ms_workspace_get_documents(ms_pack_get_workspace(context->pack));
    bool are_saved = true;
    for (guint i = 0; i < documents->len; i++)
        are_saved &= !ms_document_owns_kit_edits(documents->pdata[i]);
    if (!are_saved)
        gtk_widget_activate_action(context->widget, "win.notify", "s",
                                   _("The kit has unsaved edits. Save them first."));
    return are_saved;
}

MS_ACTION(make_variant)
{
    const Context *context = data;
    if (check_kits_are_saved(context))
        ms_shape_variant(context->widget, context->history, first_of(context),
                         g_str_equal(g_variant_get_string(parameter, NULL), "easier"));
}

MS_ACTION(tune)
{
    const Context *context = data;
    if (check_kits_are_saved(context))
        ms_shape_to_targets(context->widget, context->history, context->levels);
}

MS_ACTION(generate)
{
    const Context *context = data;
    if (check_kits_are_saved(context))
        ms_shape_new_levels(context->widget, context->history, context->levels);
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
    const Context *context = data;
    if (!check_kits_are_saved(context))
        return;
    MsPackEdit *edit = ms_pack_plan(context->pack, MS_PACK_CHANGE_LEVELS, context->levels);
    edit->change = store_proofs_of;
    ms_pack_history_perform(context->history, edit);
}

static char *complain_of_place(const Context *context, const char *text)
{
    return ms_level_column_complain((MsLevelColumn){MS_LEVEL_PLACE, NULL}, context->levels, text);
}

static void move_levels(const Context *context, const char *text)
{
    ms_level_column_set((MsLevelColumn){MS_LEVEL_PLACE, NULL}, context->history, context->levels,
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

static char *complain_of_name(const Context *context, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = ms_pack_renamed_path(first_of(context)->path, text, &error);
    return path ? NULL : g_strdup(error->message);
}

static void rename_file(const Context *context, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = ms_pack_renamed_path(first_of(context)->path, text, &error);
    if (path)
        ms_pack_rename(context->pack, first_of(context)->path, path, &error);
    /* The undo steps know the level by its old name. */
    if (path && g_file_test(path, G_FILE_TEST_EXISTS))
        ms_pack_history_forget(context->history);
    ms_report_error(context->widget, _("Could Not Rename the File"), error);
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

static void trash_files(const Context *context)
{
    ms_pack_history_perform(context->history,
                            ms_pack_plan(context->pack, MS_PACK_TRASH_LEVELS, context->levels));
}

/* Undo and the trash give a file back, so only unsaved edits are worth a question. */
MS_ACTION(trash)
{
    const Context *context = data;
    g_autoptr(GStrvBuilder) unsaved = g_strv_builder_new();
    for (guint i = 0; i < context->levels->len; i++)
        if (ms_pack_level_is_unsaved(context->levels->pdata[i]))
            g_strv_builder_add(unsaved, ms_pack_level_get_title(context->levels->pdata[i]));
    g_auto(GStrv) titles = g_strv_builder_end(unsaved);
    if (!titles[0]) {
        trash_files(context);
        return;
    }
    g_autofree char *body =
        ms_message_list(_("Edits that are not saved will be lost for good."), titles);
    ask(context, new_dialog(context, _("Move to Trash?"), body), _("_Move to Trash"),
        ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK(trash_files));
}

MS_ACTION(mend_order)
{
    const Context *context = data;
    ms_pack_history_perform(context->history,
                            ms_pack_plan(context->pack, MS_PACK_MEND_ORDER, NULL));
}

static void enable(GActionMap *actions, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)),
                                enabled);
}

void ms_pack_actions_update(GActionMap *actions)
{
    Context *context = g_object_get_data(G_OBJECT(actions), "context");
    g_ptr_array_unref(context->levels);
    context->levels = context->choose(context->widget);

    const MsPackLevel *first = first_of(context);
    bool in_folder = ms_workspace_get_folder(ms_pack_get_workspace(context->pack)) != NULL;
    bool have_files = in_folder && first && first->path;
    bool are_own = first && first->place >= 0;
    bool is_one = have_files && context->levels->len == 1;
    /* An edit that waited could meet a level that is no longer as it was chosen. */
    bool is_idle = !ms_pack_history_is_busy(context->history);
    bool is_settled = is_idle && !ms_pack_is_loading(context->pack);
    enable(actions, "new", in_folder);
    enable(actions, "generate", in_folder);
    enable(actions, "tune", ms_pack_count_own(context->pack) > 0 && is_settled);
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
    Context context = {widget, history, ms_pack_history_get_pack(history), chosen, none};
    g_action_map_add_action_entries(actions, entries, MS_LENGTH(entries),
                                    give_context(actions, &context));
    GCallback update = G_CALLBACK(ms_pack_actions_update);
    g_signal_connect_object(context.pack, "listed", update, actions, G_CONNECT_SWAPPED);
    g_signal_connect_object(context.pack, "edited", update, actions, G_CONNECT_SWAPPED);
    g_signal_connect_object(history, "began", update, actions, G_CONNECT_SWAPPED);
    g_signal_connect_object(history, "ended", update, actions, G_CONNECT_SWAPPED);
    ms_pack_actions_update(actions);
}

void ms_pack_actions_stop(GActionMap *actions)
{
    const Context *context = g_object_get_data(G_OBJECT(actions), "context");
    g_signal_handlers_disconnect_by_data(context->pack, actions);
    g_signal_handlers_disconnect_by_data(context->history, actions);
}
