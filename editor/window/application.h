/* The editor as a program. Each run has a window of its own. */
#pragma once

#include <adwaita.h>

#define MS_APPLICATION_ID "org.matchsmith.Editor"

#define MS_TYPE_APPLICATION (ms_application_get_type())
G_DECLARE_FINAL_TYPE(MsApplication, ms_application, MS, APPLICATION, AdwApplication)

MsApplication *ms_application_new(void);
