/* A row of stars. */
#pragma once

#include <gtk/gtk.h>

/* Fills a box with `count` stars, of which `earned` are lit. */
void ms_show_stars(GtkBox *box, int earned, int count);
