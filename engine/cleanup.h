/* Lets code that uses GLib hold the library's types with g_autoptr and g_auto. */
#pragma once

#include <glib.h>

#include "core/events.h"
#include "core/rules.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsLevel, ms_level_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsKit, ms_kit_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsRules, ms_rules_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MsFindings, ms_findings_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MsLegend, ms_legend_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MsEvents, ms_events_clear)
