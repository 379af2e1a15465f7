/* Opens the dialogs that tune and generate levels, and does what the user accepts in them. */
#include "editor/shaping/shaping.h"

#include "core/text.h"
#include "editor/document/kit_choice.h"
#include "editor/document/new_level.h"
#include "editor/pack/pack_files.h"
#include "editor/shaping/gallery.h"
#include "editor/shaping/tune_dialog.h"
#include "editor/widgets.h"

/* Players feel a step of this size, and the level is still recognisably itself. */
static const double variant_step = 0.2;

static void present(gpointer dialog, GtkWidget *widget, GCallback accepted, gpointer object)
{
    g_object_set(dialog, "transient-for", gtk_widget_get_root(widget), "destroy-with-parent", TRUE,
                 NULL);
    g_signal_connect_object(dialog, "accepted", accepted, object, 0);
    gtk_window_present(dialog);
}

static void apply_to_document(MsTuneDialog *dialog, MsDocument *document)
{
    MsTuned *tuned = ms_tune_dialog_take_result(dialog, 0);
    const MsLevel *shown = ms_document_get_level(document);
    g_autoptr(MsLevel) level = shown ? ms_level_copy(shown) : NULL;
    g_autofree char *complaint =
        level ? ms_tuned_apply(&level, tuned, NULL) : g_strdup(_("The file has errors."));
    if (complaint)
        ms_show_error(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(dialog))),
                      _("Nothing Was Changed"), complaint);
    else
        ms_document_commit(document, g_steal_pointer(&level), NULL);
    ms_tuned_free(tuned);
}

static double wanted_rate_of(const MsLevel *level)
{
    return level->has_target ? ms_target_middle(level) : 0.5;
}

void ms_shape_to_rate(GtkWidget *widget, MsPack *pack)
{
    MsPackLevel *level = ms_pack_get_current(pack);
    present(
        ms_tune_dialog_new(level, wanted_rate_of(level->level), _("Tune the Level"), _("_Apply")),
        widget, G_CALLBACK(apply_to_document), level->document);
}

static void add_variant(MsTuneDialog *dialog, MsPackHistory *history)
{
    MsTuned *tuned = ms_tune_dialog_take_result(dialog, 0);
    bool is_easier = ms_difficulty_rate(tuned->tuning->check).value > tuned->before.value;
    /* Translators: these follow the name of a level's variant. */
    const char *mark = is_easier ? _("(easier)") : _("(harder)");
    ms_pack_history_perform(history, ms_pack_plan_copy(ms_pack_history_get_pack(history),
                                                       ms_tune_dialog_get_levels(dialog)->pdata[0],
                                                       tuned->tuning->level, mark));
    ms_tuned_free(tuned);
}

/* Near 0% or 100% a whole step does not fit, so the variant goes half the way that is left. */
void ms_shape_variant(GtkWidget *widget, MsPackHistory *history, MsPackLevel *level, bool easier)
{
    MsRate known = level->judgement.rate;
    double now = known.games > 0 ? known.value : wanted_rate_of(level->level);
    double rate =
        easier ? MIN(now + variant_step, (now + 1) / 2) : MAX(now - variant_step, now / 2);
    present(ms_tune_dialog_new(level, rate, easier ? _("An Easier Variant") : _("A Harder Variant"),
                               _("_Add as a New Level")),
            widget, G_CALLBACK(add_variant), history);
}

static void apply_to_pack(MsTuneDialog *dialog, MsPackHistory *history)
{
    MsPackEdit *edit = ms_pack_plan(ms_pack_history_get_pack(history), MS_PACK_CHANGE_LEVELS, NULL);
    edit->change = ms_tuned_apply;
    edit->free_argument = (GDestroyNotify)ms_tuned_free;
    const GPtrArray *levels = ms_tune_dialog_get_levels(dialog);
    for (guint i = 0; i < levels->len; i++) {
        MsTuned *tuned = ms_tune_dialog_take_result(dialog, i);
        if (tuned)
            ms_pack_edit_include(edit, ((MsPackLevel *)levels->pdata[i])->path, NULL, tuned);
    }
    ms_pack_history_perform(history, edit);
}

/* One that is still being judged counts as off target unless its rate so far lies within it. */
static bool needs_tuning(const MsPackLevel *level)
{
    MsTargetStatus status = ms_pack_level_target_status(level);
    if (status != MS_TARGET_STATUS_UNKNOWN)
        return status == MS_TARGET_STATUS_MISSED;
    MsRate rate = level->judgement.rate;
    MsInterval target = ms_target_rates(level->level);
    return rate.games == 0 || rate.value < target.low || rate.value > target.high;
}

void ms_shape_to_targets(GtkWidget *widget, MsPackHistory *history, const GPtrArray *chosen)
{
    const GPtrArray *all =
        chosen->len > 0 ? chosen : ms_pack_get_levels(ms_pack_history_get_pack(history));
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func(g_object_unref);
    bool any_target = false;
    for (guint i = 0; i < all->len; i++) {
        MsPackLevel *level = all->pdata[i];
        any_target |= ms_pack_level_target_status(level) != MS_TARGET_STATUS_NONE;
        if (level->place >= 0 && needs_tuning(level))
            g_ptr_array_add(levels, g_object_ref(level));
    }
    if (levels->len > 0)
        present(ms_tune_dialog_new_for_targets(levels), widget, G_CALLBACK(apply_to_pack), history);
    else
        gtk_widget_activate_action(
            widget, "win.notify", "s",
            any_target ? _("None of these levels is off target")
                       : _("These levels have no targets. Drag over the curve to draw some."));
}

static MsPackLevel *last_of_pack(MsPack *pack)
{
    guint count = ms_pack_count_own(pack);
    return count > 0 ? ms_pack_get_levels(pack)->pdata[count - 1] : NULL;
}

static void add_generated(MsGallery *gallery, MsPackHistory *history)
{
    MsPack *pack = ms_pack_history_get_pack(history);
    g_autoptr(GPtrArray) levels = ms_gallery_list_kept(gallery);
    const MsPackLevel *anchor = ms_gallery_get_anchor(gallery);
    MsPackEdit *edit =
        ms_pack_plan_addition(pack, levels, anchor ? anchor : last_of_pack(pack), true);
    g_autofree char *episode = g_strstrip(g_strdup(ms_gallery_get_episode(gallery)));
    if (*episode)
        edit->episode = g_steal_pointer(&episode);
    ms_pack_history_perform(history, edit);
}

/* What a level that is added by hand would start as. */
static MsLevel *new_plain_level(MsPack *pack)
{
    MsLevel *level = ms_new_level(MS_MODE_SWAP);
    ms_kit_choose_for_new_level(ms_pack_get_workspace(pack), level, NULL);
    return level;
}

void ms_shape_new_levels(GtkWidget *widget, MsPackHistory *history, const GPtrArray *chosen)
{
    MsPack *pack = ms_pack_history_get_pack(history);
    MsPackLevel *anchor = chosen->len > 0 ? chosen->pdata[chosen->len - 1] : NULL;
    anchor = anchor && anchor->place >= 0 ? anchor : NULL;
    const MsPackLevel *model = anchor ? anchor : last_of_pack(pack);
    g_autoptr(MsLevel) like =
        model && model->level ? ms_level_copy(model->level) : new_plain_level(pack);
    present(ms_gallery_new(pack, like, anchor != last_of_pack(pack) ? anchor : NULL), widget,
            G_CALLBACK(add_generated), history);
}

static void fill_document(MsGallery *gallery, MsDocument *document)
{
    g_autoptr(GPtrArray) kept = ms_gallery_list_kept(gallery);
    if (ms_document_get_level(document))
        ms_document_commit(document, ms_level_copy(kept->pdata[0]), NULL);
}

void ms_shape_rest_of_board(GtkWidget *widget, MsPack *pack)
{
    MsPackLevel *level = ms_pack_get_current(pack);
    present(ms_gallery_new_for_filling(pack, level->level), widget, G_CALLBACK(fill_document),
            level->document);
}
