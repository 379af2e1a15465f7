/* Why a level could not be read, or a game could not start. */
#pragma once

#include "export.h"

typedef struct MsFindings MsFindings;

/* An empty list, for the functions that take one to append to. */
MS_API MsFindings *ms_findings_new(void);
MS_API void ms_findings_free(MsFindings *findings);

MS_API int ms_findings_count(const MsFindings *findings);

/* A stable code such as "bad-json", and a sentence for people. Both live as long as the list.
 * NULL for an index outside it. */
MS_API const char *ms_findings_code(const MsFindings *findings, int index);
MS_API const char *ms_findings_message(const MsFindings *findings, int index);

/* The place in the level's text, counting characters from 1, or 0 where it is not known. */
MS_API int ms_findings_line(const MsFindings *findings, int index);
MS_API int ms_findings_column(const MsFindings *findings, int index);
