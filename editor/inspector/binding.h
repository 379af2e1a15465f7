/* Ties a widget to one setting of a form. */
#pragma once

#include <adwaita.h>

#include "editor/inspector/form.h"

typedef struct MsBinding MsBinding;

/* Shows the level, to which the setting applies. */
typedef void (*MsShow)(const MsBinding *binding, const MsLevel *level);

struct MsBinding {
    MsForm *form;
    MsSetting setting;
    GtkWidget *widget;
    MsShow show;
    int64_t value; /* for the widget's own use */
};

/* The widget is visible while the setting applies, and `show`, which may be NULL, is called now and
 * for each later level. A widget has one binding, and owns it. */
MsBinding *ms_bind(MsForm *form, MsSetting setting, GtkWidget *widget, MsShow show);

/* The same for a control, which also gets the setting's title and help. */
MsBinding *ms_bind_control(MsForm *form, MsSetting setting, GtkWidget *widget, MsShow show);

/* Gives a grid a row for each of a family's settings that is on. Rows are made when first needed,
 * as most levels need few, and made anew for another kit. */
typedef GtkWidget *(*MsRowMaker)(MsForm *form, int index);
void ms_bind_rows(MsForm *form, MsSettingId id, GtkGrid *grid, MsRowMaker make_row);
