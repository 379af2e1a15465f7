/* The controls for drops and spawns, each a card of sentences with a blank to fill in. */
#include "editor/inspector/sections.h"

#include "core/text.h"
#include "editor/figures/thing_icon.h"
#include "editor/inspector/binding.h"
#include "editor/inspector/controls.h"
#include "editor/inspector/layout.h"

enum {
    ICON_SIZE = 24,
    NUMBER_WIDTH = 4
};

typedef struct {
    const char *text; /* through _(); the entry stands for its %s */
    MsSettingId id;
    int width; /* as for ms_control_entry */
} Sentence;

static void append_words(GtkWidget *row, char *words)
{
    if (!*g_strstrip(words))
        return;
    GtkWidget *label = ms_layout_text(words);
    gtk_widget_set_hexpand(label, FALSE);
    gtk_box_append(GTK_BOX(row), label);
}

static GtkWidget *make_sentence(MsForm *form, const Sentence *sentence, int index)
{
    MsSetting setting = {sentence->id, index};
    GtkWidget *entry = ms_control_entry(form, setting, sentence->width);
    gtk_editable_set_alignment(GTK_EDITABLE(entry), sentence->width ? 0.5F : 0.0F);
    gtk_widget_set_valign(entry, GTK_ALIGN_CENTER);

    g_auto(GStrv) parts = g_strsplit(_(sentence->text), "%s", 2);
    GtkWidget *row = MS_ROW(entry);
    append_words(row, parts[0]);
    gtk_box_reorder_child_after(GTK_BOX(row), entry, gtk_widget_get_last_child(row));
    if (parts[1])
        append_words(row, parts[1]);
    ms_bind(form, setting, row, NULL);
    return row;
}

static GtkWidget *make_card(GtkWidget *header)
{
    GtkWidget *card = MS_COLUMN(header);
    gtk_widget_add_css_class(card, "item");
    gtk_widget_set_hexpand(card, TRUE);
    return card;
}

static void show_piece(const MsBinding *binding, const MsLevel *level)
{
    const MsDrop *drop = &level->drops[binding->setting.index];
    ms_thing_icon_set(binding->widget, level->kit,
                      ms_tile_whole(level->kit, drop->piece, drop->color));
}

static GtkWidget *make_drop_header(MsForm *form, int index)
{
    MsSetting piece = {MS_SETTING_DROP_PIECE, index};
    GtkWidget *icon = ms_thing_icon_new(NULL, ms_tile(MS_THING_DEALT), ICON_SIZE);
    ms_bind(form, piece, icon, show_piece);
    GtkWidget *choice = ms_control_choice(form, piece);
    gtk_widget_set_hexpand(choice, TRUE);
    return MS_ROW(icon, choice, ms_control_choice(form, (MsSetting){MS_SETTING_DROP_COLOR, index}),
                  ms_control_remover(form, (MsSetting){MS_SETTING_DROP, index}));
}

static GtkWidget *make_drop(MsForm *form, int index)
{
    /* Translators: in the sentences of a drop or a spawn, %s is a field to type in. */
    static const Sentence sentences[] = {
        {N_("One every %s moves"), MS_SETTING_DROP_EVERY, NUMBER_WIDTH},
        {N_("Keep at least %s on the board"), MS_SETTING_DROP_AT_LEAST, NUMBER_WIDTH},
        {N_("Come with a chance of %s percent"), MS_SETTING_DROP_CHANCE, NUMBER_WIDTH},
        {N_("Try one in every %s new pieces"), MS_SETTING_DROP_NTH, NUMBER_WIDTH},
        {N_("Begin with new piece number %s"), MS_SETTING_DROP_FIRST, NUMBER_WIDTH},
        {N_("At most %s in the whole game"), MS_SETTING_DROP_TOTAL, NUMBER_WIDTH},
        {N_("At most %s on the board at once"), MS_SETTING_DROP_AT_ONCE, NUMBER_WIDTH},
        {N_("Enter at %s"), MS_SETTING_DROP_AT, 0},
    };
    GtkWidget *card = make_card(make_drop_header(form, index));
    gtk_box_append(GTK_BOX(card),
                   ms_control_choice(form, (MsSetting){MS_SETTING_DROP_REPLACES, index}));
    for (int i = 0; i < MS_LENGTH(sentences); i++)
        gtk_box_append(GTK_BOX(card), make_sentence(form, &sentences[i], index));
    return card;
}

static GtkWidget *make_spawn(MsForm *form, int index)
{
    static const Sentence at = {N_("The spawners at %s"), MS_SETTING_SPAWN_AT, 0};
    static const Sentence first = {N_("first give the pieces %s"), MS_SETTING_SPAWN_FIRST, 0};
    GtkWidget *card =
        make_card(MS_ROW(make_sentence(form, &at, index),
                         ms_control_remover(form, (MsSetting){MS_SETTING_SPAWN, index})));
    MsWeights weights = {MS_THING_RED, MS_COLOR_COUNT, MS_SETTING_SPAWN_DEALT,
                         MS_SETTING_SPAWN_WEIGHT, index * MS_COLOR_COUNT};
    gtk_box_append(GTK_BOX(card), make_sentence(form, &first, index));
    gtk_box_append(GTK_BOX(card),
                   ms_layout_text(_("and then these colours, or with none the level’s:")));
    gtk_box_append(GTK_BOX(card), ms_control_weights(form, weights));
    return card;
}

GtkWidget *ms_drops_section_new(MsForm *form)
{
    GtkGrid *drops = ms_layout_list(), *spawns = ms_layout_list();
    ms_bind_rows(form, MS_SETTING_DROP, drops, make_drop);
    ms_bind_rows(form, MS_SETTING_SPAWN, spawns, make_spawn);
    return MS_COLUMN(GTK_WIDGET(drops), GTK_WIDGET(spawns),
                     MS_ROW(ms_control_action(form, MS_SETTING_NEW_DROP),
                            ms_control_action(form, MS_SETTING_NEW_SPAWN)));
}
