/* Turns what is done to controls into edits of a document. It knows no widget. */
#pragma once

#include "editor/document/document.h"
#include "editor/inspector/settings.h"

#define MS_TYPE_FORM (ms_form_get_type())
G_DECLARE_FINAL_TYPE(MsForm, ms_form, MS, FORM, GObject)

/* Signals:
 *   "show"                          controls should show the level. Edits are ignored meanwhile,
 *                                   so showing a level can never change it.
 *   "kit-changed"                   comes before "show" where the level's kit is another, and so
 *                                   the numbers of its things and fields mean something else
 *   "edited" (gboolean continues)   a held level was edited, perhaps by more of the same typing
 *   "complaint" (const char *text)  why the last input was refused; NULL takes it back
 */

MsForm *ms_form_new(void);
void ms_form_set_document(MsForm *self, MsDocument *document);

/* A form without a document edits a level that it holds. This takes the level, which may be NULL.
 */
void ms_form_hold_level(MsForm *self, MsLevel *level);

/* NULL where there is none. */
const MsLevel *ms_form_get_level(MsForm *self);
const MsKit *ms_form_get_kit(MsForm *self);

/* One undo step. */
void ms_form_set(MsForm *self, MsSetting setting, int64_t value);

/* Each text is applied to the level as it was before the typing began, so the 1 on the way to a
 * width of 12 crops nothing for good, and a refused text leaves that level. All of it is one undo
 * step, until the typing is ended, the level is saved or something else changes it. False for a
 * refused text. */
gboolean ms_form_type(MsForm *self, MsSetting setting, const char *text);
gboolean ms_form_is_typing(MsForm *self, MsSetting setting);
void ms_form_end_typing(MsForm *self);

/* Ends the typing and puts back what was there before it. */
void ms_form_cancel_typing(MsForm *self);
