/* The keys that are down, and when a held one acts again. */
#include "editor/playtest/held_keys.h"

#define FIRST_REPEAT_MS 200.0
#define REPEAT_MS 50.0

static bool is_sideways(MsKey key)
{
    return key == MS_KEY_LEFT || key == MS_KEY_RIGHT;
}

bool ms_held_keys_press(MsHeldKeys *keys, MsKey key)
{
    if (keys->down[key])
        return false;
    keys->down[key] = true;
    keys->wait[key] = FIRST_REPEAT_MS;
    if (is_sideways(key))
        keys->sideways = key;
    return true;
}

void ms_held_keys_release(MsHeldKeys *keys, MsKey key)
{
    keys->down[key] = false;
}

void ms_held_keys_stop(MsHeldKeys *keys, MsKey key)
{
    keys->wait[key] = G_MAXDOUBLE;
}

/* While Left and Right are both down, the later one steers. */
static bool is_repeating(const MsHeldKeys *keys, MsKey key)
{
    bool steers = is_sideways(key) && (key == keys->sideways || !keys->down[keys->sideways]);
    return keys->down[key] && (steers || key == MS_KEY_DOWN);
}

bool ms_held_keys_repeat(MsHeldKeys *keys, MsKey key, double milliseconds)
{
    if (!is_repeating(keys, key))
        return false;
    /* Most of a slow frame may have passed before the press, and must not make a tap a hold. */
    keys->wait[key] -= MIN(milliseconds, REPEAT_MS);
    if (keys->wait[key] > 0)
        return false;
    keys->wait[key] += REPEAT_MS;
    return true;
}
