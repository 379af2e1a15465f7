/* Validates and measures a document's level off the main thread, anew after each edit. It knows no
 * widget. */
#pragma once

#include "analysis/difficulty.h"
#include "analysis/validation.h"
#include "editor/document/document.h"

#define MS_TYPE_CHECKS (ms_checks_get_type())
G_DECLARE_FINAL_TYPE(MsChecks, ms_checks, MS, CHECKS, GObject)

/* Signals:
 *   "changed"  a result came or went, or the document or its level is another
 *
 * Dropping the last reference cancels the work and does not wait for it.
 */

MsChecks *ms_checks_new(void);

/* `document` may be NULL. */
void ms_checks_set_document(MsChecks *self, MsDocument *document);
MsDocument *ms_checks_get_document(MsChecks *self);

/* The document's level, or NULL. */
const MsLevel *ms_checks_get_level(MsChecks *self);

/* Results for the level as it now stands, or NULL while there is none. They live until the next
 * "changed". The difficulty is that of the level's bot; where that ends no game, there is none. */
const MsValidation *ms_checks_get_validation(MsChecks *self);
const MsDifficulty *ms_checks_get_difficulty(MsChecks *self);

/* With a calibrated kit, the players' rate, whichever the level's bot is. Else, and until it is
 * measured, it has no games. */
MsRate ms_checks_get_forecast(MsChecks *self);

/* Whether more of the validation or the difficulty is to come. */
gboolean ms_checks_is_busy(MsChecks *self);
