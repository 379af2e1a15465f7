/* The parts of the Kit page. Each follows the form by itself. */
#pragma once

#include "editor/kit/controls.h"
#include "editor/kit/layout.h"

/* offer_view.c: for a level without a kit */
GtkWidget *ms_kit_offer_view_new(MsKitForm *form);

/* things_view.c */
GtkWidget *ms_kit_things_view_new(MsKitForm *form);
GtkWidget *ms_kit_presets_view_new(MsKitForm *form);

/* thing_view.c: the chosen thing. Its summary stays in view while the rest scrolls. */
GtkWidget *ms_kit_thing_summary_new(MsKitForm *form);
GtkWidget *ms_kit_thing_view_new(MsKitForm *form);

/* effects_view.c */
GtkWidget *ms_kit_effects_view_new(MsKitForm *form, bool on_turn);

/* pictures_view.c: the button for all of the chosen thing's pictures, and those for each one */
GtkWidget *ms_kit_main_picture_new(MsKitForm *form);
GtkWidget *ms_kit_pictures_view_new(MsKitForm *form);

/* Makes a file that is dropped on the widget the thing's picture. */
void ms_kit_mark_picture(GtkWidget *widget, MsArtFile slot);

/* What the widget, or the nearest marked one around it, takes a picture for. NULL for nothing. */
const MsArtFile *ms_kit_find_picture(GtkWidget *widget);

/* A whole one of the thing, in some colour if it needs one. */
MsTile ms_kit_sample_tile(const MsKit *kit, MsThing thing, MsThing color);

/* fields_view.c */
GtkWidget *ms_kit_fields_view_new(MsKitForm *form);

/* players_view.c */
GtkWidget *ms_kit_players_view_new(MsKitForm *form);

/* thing_dialogs.c: about the chosen thing, which is the kit's own */
void ms_kit_ask_to_rename(GtkWidget *widget, MsKitForm *form);
void ms_kit_ask_to_delete(GtkWidget *widget, MsKitForm *form);
