/* Tells a person what levels lost by following a changed kit. */
#pragma once

#include <glib.h>

typedef struct MsLossReport MsLossReport;

MsLossReport *ms_loss_report_new(void);
void ms_loss_report_free(MsLossReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsLossReport, ms_loss_report_free)

/* `losses` has a bit for each MsLoss. */
void ms_loss_report_add(MsLossReport *report, const char *level_name, unsigned losses);

/* A line for each kind of loss, with the names of a few levels. NULL where nothing was lost. */
char *ms_loss_report_describe(const MsLossReport *report);
