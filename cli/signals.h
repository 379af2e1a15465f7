/* Ends the program tidily on Ctrl+C and its kin, and by that very signal, as shells expect. */
#pragma once

void signals_install(void);

/* A signal that comes between these two waits, so that a save leaves no temporary file behind. */
void signals_hold(void);
void signals_release(void);
