/* Starts the handler of a named action, which most often needs only its `data`. */
#pragma once

#include <gio/gio.h>

#define MS_ACTION(name)                                                                      \
    static void name(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, \
                     gpointer data)
