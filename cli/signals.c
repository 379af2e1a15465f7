/* Ends the program tidily on Ctrl+C and its kin. */
#include "signals.h"

#include <signal.h>

#include "console.h"

/* Masking would not do: any worker thread may be the one that takes the signal. */
enum {
    NOT_HELD = 0,
    HELD = -1
};

/* One of the above, or the signal that came while held. */
static gint hold;

static void die_of(int number)
{
    progress_hide();
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number)
{
    if (!g_atomic_int_compare_and_exchange(&hold, HELD, number))
        die_of(number);
}

void signals_install(void)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGTERM};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        struct sigaction action;
        sigaction(endings[i], NULL, &action);
        if (action.sa_handler == SIG_IGN) /* as under nohup */
            continue;
        action.sa_handler = on_signal;
        action.sa_flags = SA_RESTART;
        sigaction(endings[i], &action, NULL);
    }
    /* A limit on file size then fails the write, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
}

void signals_hold(void)
{
    g_atomic_int_set(&hold, HELD);
}

void signals_release(void)
{
    if (!g_atomic_int_compare_and_exchange(&hold, HELD, NOT_HELD))
        die_of(g_atomic_int_get(&hold));
}
