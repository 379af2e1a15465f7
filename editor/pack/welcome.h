/* The page of an empty window: ways to start, recent packs and the samples.
 *
 * It activates win.new, win.open, win.open-folder and win.open-path, which takes a bytestring.
 */
#pragma once

#include <adwaita.h>

#define MS_TYPE_WELCOME (ms_welcome_get_type())
G_DECLARE_FINAL_TYPE(MsWelcome, ms_welcome, MS, WELCOME, AdwBin)
