/* The controls for the fields that a level's kit describes. */
#include "editor/inspector/sections.h"

#include "core/text.h"
#include "editor/inspector/binding.h"
#include "editor/inspector/controls.h"
#include "editor/inspector/field_settings.h"
#include "editor/inspector/layout.h"
#include "editor/widgets.h"

enum {
    KEY_WIDTH = 14 /* characters */
};

static void show_fault(const MsBinding *binding, const MsLevel *level)
{
    int index = binding->setting.index;
    const MsMetaField *field = &level->kit->fields[index];
    MsFieldState state = ms_field_state(level, index);
    g_autofree char *value = ms_format_field(level, index);
    if (state == MS_FIELD_WRONG)
        ms_label_print(GTK_LABEL(binding->widget), _("The kit does not allow %s here."), value);
    else
        ms_label_print(GTK_LABEL(binding->widget), _("The kit requires “%s”."), field->key);
    gtk_widget_set_visible(binding->widget,
                           state == MS_FIELD_WRONG || (state == MS_FIELD_UNSET && field->required));
}

static GtkWidget *make_control(MsForm *form, MsFieldType type, int index)
{
    if (type == MS_FIELD_SWITCH)
        return ms_control_toggle(form, (MsSetting){MS_SETTING_FIELD_SWITCH, index},
                                 gtk_check_button_new());
    if (type == MS_FIELD_CHOICE)
        return ms_control_choice(form, (MsSetting){MS_SETTING_FIELD_CHOICE, index});
    return ms_control_entry(form, (MsSetting){MS_SETTING_FIELD_TYPED, index}, 0);
}

static GtkWidget *make_field(MsForm *form, int index)
{
    const MsMetaField *field = &ms_form_get_kit(form)->fields[index];
    GtkWidget *key = ms_layout_label(field->key);
    g_object_set(key, "hexpand", FALSE, "width-chars", KEY_WIDTH, "max-width-chars", KEY_WIDTH,
                 "tooltip-text", field->key, NULL);
    GtkWidget *control = make_control(form, field->type, index);
    gtk_widget_set_hexpand(control, TRUE);

    GtkWidget *fault = ms_layout_text(NULL);
    g_object_set(fault, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "css-classes",
                 (const char *[]){"caption", "error", NULL}, NULL);
    ms_bind(form, (MsSetting){MS_SETTING_FIELD, index}, fault, show_fault);
    return MS_COLUMN(MS_ROW(key, control), fault);
}

GtkWidget *ms_fields_section_new(MsForm *form)
{
    GtkGrid *fields = ms_layout_list();
    ms_bind_rows(form, MS_SETTING_FIELD, fields, make_field);
    return GTK_WIDGET(fields);
}
