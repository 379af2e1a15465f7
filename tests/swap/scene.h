/* A small game drawn as boards before and after, in the notation of picture.h. The engine and the
 * reference model both play it.
 *
 * Unless a test changes the level before its first word, nothing refills and a deadlock loses, so
 * the board stays as a move left it. Every start needs a legal move, which is why some scenes keep
 * two prisms in a corner.
 */
#pragma once

#include <glib.h>

#include "duel.h"
#include "picture.h"

enum {
    SCENE_MOVES = 20,
    SCENE_BOOSTERS = 9
};

typedef struct {
    MsLevel *level;
    Duel *duel; /* NULL until the game starts */
    const char *picture;
    int panel; /* the last that was compared */
} Scene;

Scene *scene_new(const char *picture);
/* The same, with more keys of a level, such as "'kit': {...}, 'rules': {...}". */
Scene *scene_new_with(const char *keys, const char *picture);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

/* Makes this the level's only goal. */
void scene_want(Scene *scene, MsThing thing, int count);
void scene_add_portal(Scene *scene, const char *from, const char *to);

/* Starts the game, if need be. */
Duel *scene_duel(Scene *scene);
const MsState *scene_state(Scene *scene);

/* Plays words that must all be legal. */
void scene_run(Scene *scene, const char *words);

/* The same, after which the board must be the picture's next. */
void scene_play(Scene *scene, const char *words);

MsPlayResult scene_try(Scene *scene, const char *word);

/* How much of a thing has counted towards its goal. Without scene_want, everything has a goal. */
int scene_counted(Scene *scene, MsThing thing);
int scene_on_board(Scene *scene, MsThing thing);

/* A whole scene of two boards. Returns its score. */
int64_t check_scene(const char *words, const char *picture);
int64_t check_scene_with(const char *keys, const char *words, const char *picture);

/* The thing of that name, in the scene's kit or built in. */
MsThing scene_thing(const Scene *scene, const char *name);

/* The keys of a kit that has these things. */
#define THINGS(json) "'kit': {'things': {" json "}}"
