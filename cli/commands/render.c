/* matchsmith render: a picture of a board, or one for each level of a pack. */
#include "output/picture.h"
#include "saving.h"

typedef struct {
    bool into_folder;
    Format format;
    GHashTable *drawn; /* the path of a level, by that of its picture */
} Pictures;

static void examine(Run *run, Result *result)
{
    if (run->arguments->given[FLAG_SEED])
        result->playback = playback_new(result->level, run->arguments->seed, "", &result->findings);
}

/* Levels of two packs can have the same id. */
static bool claim_place(Run *run, const Result *result, const char *path)
{
    Pictures *pictures = run->command_data;
    const char *owner = g_hash_table_lookup(pictures->drawn, path);
    if (owner) {
        run_add_problem(run, "%s is not drawn, since %s shows %s; name a folder that holds both",
                        result->path, path, owner);
        return false;
    }
    g_hash_table_insert(pictures->drawn, g_strdup(path), (gpointer)result->path);
    return save_folder_of(run, path);
}

static void conclude(Run *run, Result *result)
{
    const Pictures *pictures = run->command_data;
    bool svg = pictures->format == FORMAT_SVG;
    g_autofree char *name = g_strconcat(result->id, svg ? ".svg" : ".png", NULL);
    g_autofree char *path =
        g_build_filename(run->arguments->output, pictures->into_folder ? name : NULL, NULL);
    if (!run_passes(run, result) || (pictures->into_folder && !claim_place(run, result, path)))
        return;
    MsBoard board;
    MsScene scene = picture_scene(result, &board);
    g_autoptr(GString) picture = svg ? picture_svg(&scene) : picture_png(&scene);
    save_output(run, path, picture);
}

static bool names_folder(const char *path)
{
    return g_str_has_suffix(path, "/") || g_file_test(path, G_FILE_TEST_IS_DIR);
}

static Status run_render(const Arguments *arguments)
{
    static const Steps steps = {.examine = examine, .conclude = conclude};
    bool many = arguments->paths[1] || g_file_test(arguments->paths[0], G_FILE_TEST_IS_DIR);
    Format by_name = arguments_output_is(arguments, ".svg") ? FORMAT_SVG : FORMAT_PNG;
    bool into_file = by_name == FORMAT_SVG || arguments_output_is(arguments, ".png");
    Format format = arguments->given[FLAG_FORMAT] ? arguments->format : by_name;

    if (many && (into_file || !arguments->output))
        return command_misused(&render_command, "render needs -o FOLDER for several levels");
    if (!many && !into_file && !(arguments->output && names_folder(arguments->output)))
        return command_misused(&render_command, "render needs -o FILE.png, FILE.svg or FOLDER/");
    if (into_file && format != by_name)
        return command_misused(&render_command, "--format disagrees with the name %s",
                               arguments->output);
    g_autoptr(GHashTable) drawn = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return run_levels(arguments, &steps, &(Pictures){!into_file, format, drawn});
}

/* Pictures go into files, so neither format prints anything. */
static const Writer silent = {0};

const Command render_command = {
    .name = "render",
    .operand = "PATH",
    .takes_many = true,
    .summary = "Draw pictures of boards",
    .details = "They have the editor's art on a clear background, and need no display.\n"
               "In a folder, each is named by its level's id: forest/07.png.",
    .example = "levels/07.json --seed 42 -o 07.png",
    .flags = {{FLAG_OUTPUT, "FILE.png or FILE.svg for one level, or a folder"},
              {FLAG_FORMAT, "Of the pictures in a folder: png (default) or svg"},
              {FLAG_SEED, "Deal this seed (default: draw the level as painted)"}},
    .writers = {[FORMAT_PNG] = &silent, [FORMAT_SVG] = &silent},
    .run = run_render,
};
