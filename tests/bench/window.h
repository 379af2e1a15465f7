/* What the benchmarks of the real window share. They need a display. */
#pragma once

#include "editor/window/parts.h"

/* In milliseconds. What the main thread worked is the figure to trust on a busy machine. */
typedef struct {
    double passed, worked;
} Times;

Times now(void);
Times since(Times start);
void print_times(const char *what, Times times);

/* Since the last call, or since the window opened. */
void print_longest_turn(const char *what);

void run_for(guint milliseconds);
void run_until_painted(MsWindow *window);

/* Makes a scratch folder, with a pack of so many levels, in which the editor also keeps its state.
 */
void set_up_pack(int count);
void remove_pack(void);

/* It returns once the window lists them all. */
MsWindow *open_pack(void);

/* The first widget of this type that is on the screen, at or below `widget`; or NULL. */
GtkWidget *find_shown(GtkWidget *widget, GType type);
