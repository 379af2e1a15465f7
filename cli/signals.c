/* Ends the program tidily on Ctrl+C and its kin. */
#include "signals.h"

#include <signal.h>

#include "console.h"

/* Masking would not do: any worker thread may be the one that takes the signal. The handler and a
 * save each set their own of these before reading the other's, so they cannot both go ahead. */
static gint pending_signal, is_held;

static void die_of(int number)
{
    progress_hide();
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number)
{
    g_atomic_int_set(&pending_signal, number);
    if (!g_atomic_int_get(&is_held))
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

static void set_held(bool held)
{
    g_atomic_int_set(&is_held, held);
    if (g_atomic_int_get(&pending_signal))
        die_of(g_atomic_int_get(&pending_signal));
}

void signals_hold(void)
{
    set_held(true);
}

void signals_release(void)
{
    set_held(false);
}
