/* The pieces from which the Kit page is put together. Each shows the form's kit by itself, and none
 * is ever rebuilt, so the focus stays where it is. */
#pragma once

#include <adwaita.h>

#include "editor/kit/form.h"

typedef struct MsKitControl MsKitControl;
typedef void (*MsKitControlFunc)(MsKitControl *control);

/* It belongs to the widget. */
struct MsKitControl {
    MsKitForm *form;
    GtkWidget *widget;
    MsKnob knob; /* where the control is no knob, `item` is its place in a list */
    MsKitControlFunc show;
};

/* `show` may be NULL. It is called now and at each "show", but only while there is a kit. */
MsKitControl *ms_kit_bind(MsKitForm *form, gpointer widget, MsKnob knob, MsKitControlFunc show);

/* Controls for the chosen thing, which hide where their knob does not apply. */
GtkWidget *ms_kit_check(MsKitForm *form, MsKnob knob, const char *label);
GtkWidget *ms_kit_number(MsKitForm *form, MsKnob knob, const char *name);
GtkWidget *ms_kit_choice(MsKitForm *form, MsKnob knob, const char *name);

/* Hides any widget where the knob does not apply. */
GtkWidget *ms_kit_shown_with(MsKitForm *form, MsKnob knob, GtkWidget *widget);

typedef struct {
    char *(*get)(const MsKitControl *control); /* NULL counts as empty */
    void (*set)(const MsKitControl *control, MsKit *edited, const char *text);
} MsKitText;

/* An entry whose typing is one undo step. A refused text stays until the focus leaves. */
GtkWidget *ms_kit_entry(MsKitForm *form, int item, const MsKitText *text, const char *name);

typedef struct {
    int (*count)(const MsKitControl *list);
    GtkWidget *(*make)(const MsKitControl *list, int index);
} MsKitList;

/* Makes a GtkBox or a GtkFlowBox show so many children. Those past the count are only hidden, and
 * must allow for that when they show the kit. */
GtkWidget *ms_kit_list(MsKitForm *form, MsKnob knob, const MsKitList *list, GtkWidget *container);

/* Asks for a file with that suffix, and calls `chosen` with its path unless the user cancels.
 * `kind` names such files for people. */
typedef void (*MsKitFileChosen)(const char *path, const MsKitControl *control);
void ms_kit_choose_file(MsKitControl *control, const char *title, const char *kind,
                        const char *suffix, MsKitFileChosen chosen);
