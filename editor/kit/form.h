/* Turns what is done on the Kit page into edits of the current level's kit. It knows no widget.
 *
 * An edit is checked by writing the kit and reading it back, so the rules live only in the reader.
 */
#pragma once

#include "editor/document/workspace.h"
#include "editor/kit/knobs.h"

#define MS_TYPE_KIT_FORM (ms_kit_form_get_type())
G_DECLARE_FINAL_TYPE(MsKitForm, ms_kit_form, MS, KIT_FORM, GObject)

/* Signals:
 *   "show"    controls should show the kit. It comes from the main loop, so never while a control
 *             is making an edit, and edits are ignored meanwhile.
 *   "notice" (const char *text, gboolean refused)
 *             why an edit was refused, or what levels lost by it; NULL takes it back
 */

MsKitForm *ms_kit_form_new(MsWorkspace *workspace);
MsWorkspace *ms_kit_form_get_workspace(MsKitForm *self);

/* Each is NULL where there is none. */
MsDocument *ms_kit_form_get_document(MsKitForm *self);
const MsKit *ms_kit_form_get_kit(MsKitForm *self);

/* The thing that is being looked at, built in or not, or MS_THING_NONE. */
MsThing ms_kit_form_get_thing(MsKitForm *self);
void ms_kit_form_choose(MsKitForm *self, MsThing thing);

/* The chosen thing's traits, if it is the kit's own. */
const MsThingInfo *ms_kit_form_get_traits(MsKitForm *self);

/* Has the controls show the kit at once. `show` is called as the signal would be. */
void ms_kit_form_show_now(MsKitForm *self, GHookFunc show, gpointer data);

/* Each edit is false where it was refused. Those that follow each other with the same `gesture` are
 * one undo step, and NULL joins nothing. */
gboolean ms_kit_form_commit(MsKitForm *self, const MsKit *edited, gconstpointer gesture);
gboolean ms_kit_form_put_thing(MsKitForm *self, const MsLooseThing *thing, gconstpointer gesture);
void ms_kit_form_end_gesture(MsKitForm *self);

/* Whether an edit is being made at this very moment. */
gboolean ms_kit_form_is_editing(MsKitForm *self);

/* Adds a thing of ms_presets, and chooses it. */
gboolean ms_kit_form_add_preset(MsKitForm *self, MsThing preset);

/* These are about the chosen thing, which is the kit's own. */
gboolean ms_kit_form_turn(MsKitForm *self, MsKnob knob, int value, gconstpointer gesture);
gboolean ms_kit_form_check_name(MsKitForm *self, const char *name, GError **error);
gboolean ms_kit_form_rename(MsKitForm *self, const char *name);
gboolean ms_kit_form_delete(MsKitForm *self);
GStrv ms_kit_form_list_users(MsKitForm *self);

/* Copies the PNG at `source` into the kit's folder, and makes it the picture that `slot` describes.
 * NULL takes the picture away, and leaves its file. */
gboolean ms_kit_form_set_picture(MsKitForm *self, MsArtFile slot, const char *source);
