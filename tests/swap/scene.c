/* Playing a game that is drawn as boards. */
#include "scene.h"

#include "support/levels.h"
#include "support/testing.h"

static Scene *stage(MsLevel *level, const char *picture)
{
    Scene *scene = g_new0(Scene, 1);
    *scene = (Scene){.level = level, .picture = picture};
    picture_read(picture, 0, level->kit, &level->board);
    level->painted_spawners =
        !ms_board_layer_is_default(&level->board, MS_MODE_SWAP, MS_LAYER_SPAWNERS);
    level->painted_exits = !ms_board_layer_is_default(&level->board, MS_MODE_SWAP, MS_LAYER_EXITS);
    level->seeds[level->seed_count++] = 1;
    level->moves = SCENE_MOVES;
    level->options.refill = false;
    level->options.deadlock_loses = true;
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        level->boosters[booster] = SCENE_BOOSTERS;
    test_want_everything(level);
    return scene;
}

Scene *scene_new(const char *picture)
{
    return stage(ms_level_new(MS_MODE_SWAP, 1, 1), picture);
}

Scene *scene_new_with(const char *keys, const char *picture)
{
    g_autofree char *json = g_strdup_printf(
        "{'version': 1, 'width': 16, 'height': 16, 'moves': 1, 'goals': {'red': 1}, %s}", keys);
    return stage(test_level(json), picture);
}

MsThing scene_thing(const Scene *scene, const char *name)
{
    return ms_thing_find(scene->level->kit, name);
}

void scene_free(Scene *scene)
{
    g_clear_pointer(&scene->duel, duel_free);
    ms_level_free(scene->level);
    g_free(scene);
}

void scene_want(Scene *scene, MsThing thing, int count)
{
    memset(scene->level->goals, 0, sizeof scene->level->goals);
    scene->level->goals[thing] = count;
}

void scene_add_portal(Scene *scene, const char *from, const char *to)
{
    MsPortal *portal = &scene->level->portals[scene->level->portal_count++];
    assert_non_null(ms_cell_parse(from, &portal->from));
    assert_non_null(ms_cell_parse(to, &portal->to));
}

Duel *scene_duel(Scene *scene)
{
    if (!scene->duel)
        scene->duel = duel_new(scene->level, scene->level->seeds[0]);
    assert_non_null(scene->duel);
    return scene->duel;
}

const MsState *scene_state(Scene *scene)
{
    return &scene_duel(scene)->players[0].state;
}

MsPlayResult scene_try(Scene *scene, const char *word)
{
    return duel_play(scene_duel(scene), word);
}

void scene_run(Scene *scene, const char *words)
{
    g_auto(GStrv) list = g_strsplit(words, " ", -1);
    for (char **word = list; *word; word++)
        if (scene_try(scene, *word) != MS_PLAY_DONE)
            fail_msg("%s was refused", *word);
}

void scene_play(Scene *scene, const char *words)
{
    scene_run(scene, words);
    MsBoard expected;
    picture_read(scene->picture, ++scene->panel, scene->level->kit, &expected);
    assert_board_shows(&scene_duel(scene)->board, &expected, scene->level->kit);
}

int scene_counted(Scene *scene, MsThing thing)
{
    const MsState *state = scene_state(scene);
    int slot = ms_rules_slot(state->rules, thing);
    assert_true(state->rules->wanted[slot] > 0);
    return state->rules->wanted[slot] - state->left[slot];
}

int scene_on_board(Scene *scene, MsThing thing)
{
    MsCellSet cells = ms_board_find(&scene_duel(scene)->board, thing);
    return ms_cell_set_count(&cells);
}

int64_t check_scene(const char *words, const char *picture)
{
    g_autoptr(Scene) scene = scene_new(picture);
    scene_play(scene, words);
    return scene_state(scene)->score;
}

int64_t check_scene_with(const char *keys, const char *words, const char *picture)
{
    g_autoptr(Scene) scene = scene_new_with(keys, picture);
    scene_play(scene, words);
    return scene_state(scene)->score;
}
