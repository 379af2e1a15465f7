/* The kit's fields: a card for each key that its levels' "meta" may have. */
#include "core/text.h"
#include "editor/kit/views.h"

/* NULL for a card that is past the last. */
static const MsMetaField *field_of(const MsKitControl *control)
{
    const MsKit *kit = ms_kit_form_get_kit(control->form);
    return kit && control->knob.item < kit->field_count ? &kit->fields[control->knob.item] : NULL;
}

/* NULL removes the field. */
static void replace_field(const MsKitControl *control, const MsMetaField *field)
{
    g_autoptr(MsKit) edited = ms_kit_copy(ms_kit_form_get_kit(control->form));
    ms_kit_replace_field(edited, control->knob.item, field);
    ms_kit_form_commit(control->form, edited, NULL);
}

static char *get_key(const MsKitControl *control)
{
    return field_of(control) ? g_strdup(field_of(control)->key) : NULL;
}

static void set_key(const MsKitControl *control, MsKit *edited, const char *text)
{
    if (!field_of(control))
        return;
    MsMetaField field = *field_of(control);
    field.key = (char *)text;
    ms_kit_replace_field(edited, control->knob.item, &field);
}

static char *get_choices(const MsKitControl *control)
{
    const MsMetaField *field = field_of(control);
    GString *text = g_string_new(NULL);
    for (int i = 0; field && i < field->choice_count; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "; " : "", field->choices[i]);
    return g_string_free(text, FALSE);
}

static void set_choices(const MsKitControl *control, MsKit *edited, const char *text)
{
    if (!field_of(control))
        return;
    g_auto(GStrv) parts = g_strsplit(text, ";", 0);
    g_autoptr(GPtrArray) choices = g_ptr_array_new();
    for (char **part = parts; *part; part++)
        if (*g_strstrip(*part))
            g_ptr_array_add(choices, *part);
    MsMetaField field = *field_of(control);
    field.choices = (char **)choices->pdata;
    field.choice_count = (int)choices->len;
    ms_kit_replace_field(edited, control->knob.item, &field);
}

static void show_if_choice(MsKitControl *control)
{
    gtk_widget_set_visible(control->widget,
                           field_of(control) && field_of(control)->type == MS_FIELD_CHOICE);
}

static void show_type(MsKitControl *control)
{
    if (field_of(control))
        gtk_drop_down_set_selected(GTK_DROP_DOWN(control->widget), field_of(control)->type);
}

static void take_type(const MsKitControl *control)
{
    MsFieldType type = gtk_drop_down_get_selected(GTK_DROP_DOWN(control->widget));
    if (!field_of(control) || field_of(control)->type == type)
        return;
    MsMetaField field = *field_of(control);
    field.type = type;
    char first[] = "first", second[] = "second";
    field.choices = (char *[]){first, second};
    field.choice_count = type == MS_FIELD_CHOICE ? 2 : 0;
    replace_field(control, &field);
}

static void show_required(MsKitControl *control)
{
    gtk_check_button_set_active(GTK_CHECK_BUTTON(control->widget),
                                field_of(control) && field_of(control)->required);
}

static void take_required(const MsKitControl *control)
{
    if (!field_of(control))
        return;
    MsMetaField field = *field_of(control);
    field.required = gtk_check_button_get_active(GTK_CHECK_BUTTON(control->widget));
    replace_field(control, &field);
}

static void remove_field(const MsKitControl *control)
{
    replace_field(control, NULL);
}

static GtkWidget *make_field(const MsKitControl *list, int index)
{
    static const MsKitText key = {get_key, set_key}, choices = {get_choices, set_choices};
    MsKitForm *form = list->form;
    MsKnob place = {.item = index};
    GtkWidget *type =
        ms_kit_drop_down((const char *[]){_("Text"), _("Number"), _("Switch"), _("Choice"), NULL},
                         _("Field’s type"));
    GtkWidget *required = gtk_check_button_new_with_label(_("Required"));
    GtkWidget *remove = ms_kit_icon_button("user-trash-symbolic", _("Remove the Field"));
    g_signal_connect_swapped(type, "notify::selected", G_CALLBACK(take_type),
                             ms_kit_bind(form, type, place, show_type));
    g_signal_connect_swapped(required, "toggled", G_CALLBACK(take_required),
                             ms_kit_bind(form, required, place, show_required));
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_field),
                             ms_kit_bind(form, remove, place, NULL));
    GtkWidget *list_line = ms_kit_line(
        _("Choices"), ms_kit_entry(form, index, &choices, _("Choices, with semicolons between")));
    ms_kit_bind(form, list_line, place, show_if_choice);

    GtkWidget *card =
        MS_COLUMN(ms_kit_line(_("In files"),
                              MS_ROW(ms_kit_entry(form, index, &key, _("Field’s key")), remove)),
                  ms_kit_line(_("Type"), MS_ROW(type, required)), list_line);
    gtk_widget_add_css_class(card, "item");
    return card;
}

static int count_fields(const MsKitControl *list)
{
    return ms_kit_form_get_kit(list->form)->field_count;
}

static bool has_field(const MsKit *kit, const char *key)
{
    for (int i = 0; i < kit->field_count; i++)
        if (g_str_equal(kit->fields[i].key, key))
            return true;
    return false;
}

static void add_field(MsKitForm *form)
{
    g_autoptr(MsKit) edited = ms_kit_copy(ms_kit_form_get_kit(form));
    char key[32] = "field";
    for (int number = 2; has_field(edited, key); number++)
        g_snprintf(key, sizeof key, "field%d", number);
    ms_kit_add_field(edited, &(MsMetaField){.key = key});
    ms_kit_form_commit(form, edited, NULL);
}

GtkWidget *ms_kit_fields_view_new(MsKitForm *form)
{
    static const MsKitList fields = {count_fields, make_field};
    GtkWidget *add = gtk_button_new_with_label(_("Add a Field"));
    g_signal_connect_object(add, "clicked", G_CALLBACK(add_field), form, G_CONNECT_SWAPPED);
    return MS_COLUMN(
        ms_kit_paragraph(_("Fields hold your game’s own data for each level, such as its music. "
                           "Fill them in on the Level page. Renaming or removing one leaves the "
                           "levels’ values under the old key."),
                         "dim-label"),
        ms_kit_list(form, (MsKnob){0}, &fields, MS_COLUMN(NULL)), add);
}
