/* matchsmith render: a picture of a board. */
#include "output/picture.h"
#include "saving.h"

static void examine(Run *run, Result *result)
{
    if (run->arguments->given[FLAG_SEED])
        result->playback = playback_new(result->level, run->arguments->seed, "", &result->findings);
}

static void conclude(Run *run, Result *result)
{
    if (!run_passes(run, result))
        return;
    MsBoard board;
    MsScene scene = picture_scene(result, &board);
    g_autoptr(GString) picture =
        arguments_output_is(run->arguments, ".svg") ? picture_svg(&scene) : picture_png(&scene);
    save_output(run, picture);
}

static Status run_render(const Arguments *arguments)
{
    static const Steps steps = {.examine = examine, .conclude = conclude};
    if (!arguments_output_is(arguments, ".png") && !arguments_output_is(arguments, ".svg"))
        return command_misused(&render_command, "render needs -o FILE.png or -o FILE.svg");
    return run_levels(arguments, &steps, NULL);
}

const Command render_command = {
    .name = "render",
    .operand = "LEVEL",
    .summary = "Draw a picture of a board",
    .details = "It has the editor's art on a clear background, and needs no display.",
    .example = "levels/07.json --seed 42 -o 07.png",
    .flags = {{FLAG_OUTPUT, "The picture to write: FILE.png or FILE.svg"},
              {FLAG_SEED, "Deal this seed (default: draw the level as painted)"}},
    .run = run_render,
};
