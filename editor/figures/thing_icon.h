/* A thing as a small picture, which screen readers pass over. */
#pragma once

#include <gtk/gtk.h>

#include "core/things.h"

GtkWidget *ms_thing_icon_new(MsThing thing, int size);
