/* The board's keyboard. */
#include "editor/canvas/keys.h"

#include "editor/canvas/cursor.h"
#include "editor/keyboard.h"

static const struct {
    guint key, keypad;
    int right, down;
} steps[] = {
    {GDK_KEY_Left, GDK_KEY_KP_Left, -1, 0},
    {GDK_KEY_Right, GDK_KEY_KP_Right, 1, 0},
    {GDK_KEY_Up, GDK_KEY_KP_Up, 0, -1},
    {GDK_KEY_Down, GDK_KEY_KP_Down, 0, 1},
    {GDK_KEY_Home, GDK_KEY_KP_Home, -MS_MAX_WIDTH, 0},
    {GDK_KEY_End, GDK_KEY_KP_End, MS_MAX_WIDTH, 0},
    {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, -MS_MAX_HEIGHT},
    {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, MS_MAX_HEIGHT},
};

static bool press_step(MsBoardEditor *editor, guint key, GdkModifierType modifiers)
{
    for (int i = 0; i < MS_LENGTH(steps); i++) {
        if (key != steps[i].key && key != steps[i].keypad)
            continue;
        if (modifiers & GDK_ALT_MASK)
            ms_board_editor_nudge(editor, steps[i].right, steps[i].down);
        else
            ms_cursor_step(editor, steps[i].right, steps[i].down, modifiers & GDK_SHIFT_MASK);
        return true;
    }
    return false;
}

static bool press_symbol(MsBoardEditor *editor, guint key)
{
    return ms_cursor_type(editor, gdk_keyval_to_unicode(key));
}

bool ms_keys_press(MsBoardEditor *editor, GdkEvent *press)
{
    guint key = gdk_key_event_get_keyval(press);
    GdkModifierType modifiers = gdk_event_get_modifier_state(press);
    if (modifiers & (GDK_CONTROL_MASK | GDK_SUPER_MASK))
        return false;
    if (press_step(editor, key, modifiers))
        return true;
    if (modifiers & GDK_ALT_MASK)
        return false;

    switch (key) {
    case GDK_KEY_space:
    case GDK_KEY_KP_Space:
        ms_cursor_apply(editor);
        return true;
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
    case GDK_KEY_BackSpace:
        ms_cursor_erase(editor);
        return true;
    case GDK_KEY_Escape:
        return ms_board_editor_cancel(editor);
    default:
        return press_symbol(editor, key) || press_symbol(editor, ms_latin_key(press));
    }
}
