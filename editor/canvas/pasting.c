/* Pastes the clipboard, whose owner may be slow to hand it over. */
#include "editor/canvas/pasting.h"

#include "core/fitting.h"
#include "core/text.h"
#include "editor/canvas/palette.h"
#include "editor/canvas/question.h"
#include "editor/canvas/tile_chooser.h"
#include "editor/document/clipboard.h"

/* Weak pointers, since a clipboard that never answers must keep nothing open. */
typedef struct {
    GtkWidget *widget;
    MsBoardEditor *editor;
    MsDocument *document;
} Request;

/* A paste, while the designer says what its values stand for. */
typedef struct {
    MsClip clip;
    MsForeignValues values;
    GtkWidget *choosers[MS_MAX_FOREIGN_VALUES];
} Pasted;

static void refuse(const Request *request, const char *cause)
{
    ms_canvas_notify(request->widget, _("Nothing pasted. %s"), cause);
}

static void paste_shown_layers(MsBoardEditor *editor, MsClip *clip)
{
    clip->layers &= ms_board_editor_get_settings(editor)->visible;
    ms_board_editor_paste(editor, clip);
}

typedef struct {
    MsTile tile;
    MsKit *kit; /* a reference to the one that numbers it */
} Answer;

static void free_answer(gpointer data)
{
    Answer *answer = data;
    ms_kit_unref(answer->kit);
    g_free(answer);
}

/* The Answer that each value last had. It is offered again, since a designer who pastes one level
 * from another tool will paste more. */
static GHashTable *earlier_answers(GtkWidget *widget)
{
    if (!g_object_get_data(G_OBJECT(widget), "pasted-values"))
        g_object_set_data_full(G_OBJECT(widget), "pasted-values",
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_answer),
                               (GDestroyNotify)g_hash_table_unref);
    return g_object_get_data(G_OBJECT(widget), "pasted-values");
}

static void paste_as_answered(GtkWidget *widget, MsBoardEditor *editor, gpointer data)
{
    Pasted *pasted = data;
    for (int i = 0; i < pasted->values.count; i++) {
        MsForeignValue *value = &pasted->values.items[i];
        value->meaning = *ms_tile_chooser_get(pasted->choosers[i]);
        Answer answer = {value->meaning, ms_kit_ref(ms_board_editor_get_level(editor)->kit)};
        g_hash_table_insert(earlier_answers(widget), g_strdup(value->text),
                            g_memdup2(&answer, sizeof answer));
    }
    ms_foreign_paint(&pasted->values, &pasted->clip);
    paste_shown_layers(editor, &pasted->clip);
}

/* Big things are left out, since a pasted value stands for one cell. */
static GArray *list_small_tiles(const MsLevel *level)
{
    GArray *tiles = ms_palette_list_tiles(level);
    for (guint i = tiles->len; i-- > 0;)
        if (ms_tile_is_big(g_array_index(tiles, MsTile, i)))
            g_array_remove_index(tiles, i);
    return tiles;
}

static GtkWidget *add_value(const Request *request, GtkGrid *form, int row,
                            const MsForeignValue *value)
{
    const MsLevel *level = ms_board_editor_get_level(request->editor);
    g_autoptr(GArray) tiles = list_small_tiles(level);
    GtkWidget *chooser = ms_tile_chooser_new(level->kit, tiles, NULL);
    ms_tile_chooser_set(chooser, value->meaning);
    const Answer *earlier = g_hash_table_lookup(earlier_answers(request->widget), value->text);
    MsTile tile = earlier ? earlier->tile : value->meaning;
    if (earlier && ms_tile_move_to_kit(&tile, earlier->kit, level->kit))
        ms_tile_chooser_set(chooser, tile);

    int count = ms_cell_set_count(&value->cells);
    /* Translators: %s is a value in a pasted table, such as 27. */
    g_autofree char *title =
        g_strdup_printf(PLURAL("“%s” on %d cell", "“%s” on %d cells", count), value->text, count);
    ms_tile_chooser_attach(chooser, form, row, title);
    return chooser;
}

/* Takes `pasted`. */
static void ask_for_meanings(const Request *request, Pasted *pasted)
{
    g_autofree char *body = g_strdup_printf(
        _("This table of %d × %d cells may come from another tool. Choose a thing for each value."),
        pasted->clip.board.width, pasted->clip.board.height);
    MsCanvasQuestion question = {_("What Do These Values Stand For?"), body, _("_Paste"),
                                 paste_as_answered, pasted};
    GtkGrid *form = ms_canvas_new_form();
    for (int i = 0; i < pasted->values.count; i++)
        pasted->choosers[i] = add_value(request, form, i, &pasted->values.items[i]);
    ms_canvas_ask(request->widget, request->editor, &question, form);
}

static void paste(const Request *request, const char *text)
{
    const MsLevel *level = ms_board_editor_get_level(request->editor);
    g_autoptr(GError) error = NULL;
    g_autofree Pasted *pasted = g_new(Pasted, 1);
    if (!level || ms_board_editor_get_document(request->editor) != request->document)
        refuse(request, _("You left the level before the clipboard answered."));
    else if (!ms_clip_parse(text, level, &pasted->clip, &pasted->values, &error))
        refuse(request, error->message);
    else if (pasted->values.count > 0)
        ask_for_meanings(request, g_steal_pointer(&pasted));
    else
        paste_shown_layers(request->editor, &pasted->clip);
}

static void on_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree Request *request = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (request->widget && request->editor)
        paste(request, text ? text : "");
    g_clear_weak_pointer(&request->widget);
    g_clear_weak_pointer(&request->editor);
    g_clear_weak_pointer(&request->document);
}

void ms_paste_from_clipboard(GtkWidget *widget, MsBoardEditor *editor)
{
    Request *request = g_new0(Request, 1);
    g_set_weak_pointer(&request->widget, widget);
    g_set_weak_pointer(&request->editor, editor);
    g_set_weak_pointer(&request->document, ms_board_editor_get_document(editor));
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_read, request);
}
