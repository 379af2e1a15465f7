/* Tells a file that is something else from a level with mistakes, so that it gets one error that
 * says so, in place of one for each way in which it is no level. */
#pragma once

#include "format/names.h"

/* Appends a finding, without a line, if the source's text is of a known kind that is not JSON. */
bool ms_refuse_foreign_text(const MsSource *source, MsFindings *findings);

/* Reports JSON that was never meant as a level, whose keys are `keys`. */
bool ms_refuse_foreign_json(MsReader *reader, const MsName *keys, int count);
