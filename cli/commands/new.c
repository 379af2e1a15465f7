/* matchsmith new: a level to start from. */
#include "console.h"
#include "saving.h"

static bool exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

static bool is_valid(const MsLevel *level)
{
    MsValidationOptions options = {.budget = MS_DEFAULT_BUDGET};
    g_autoptr(MsValidation) validation = ms_validate(level, &options);
    return ms_findings_count_errors(&validation->findings) == 0;
}

static Status write_starter(const Arguments *arguments, int width, int height)
{
    const char *path = arguments->paths[0];
    g_autoptr(MsLevel) level = ms_level_new_starter(arguments->mode, width, height);
    if (!is_valid(level))
        return command_misused(&new_command, "a board of %d×%d is too small for a winnable level",
                               width, height);
    if (exists(path) && !arguments->given[FLAG_FORCE]) {
        complain("%s already exists; --force overwrites it", path);
        return STATUS_TROUBLE;
    }
    g_autoptr(GError) error = NULL;
    if (!save_level(path, level, &error)) {
        complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    print_line(stdout, "%s: a new %s level of %d×%d", path, ms_mode_name(level->mode), width,
               height);
    return STATUS_DONE;
}

static Status run_new(const Arguments *arguments)
{
    const MsSizeLimits *limits = ms_size_limits(arguments->mode);
    int width = arguments->given[FLAG_WIDTH] ? arguments->width : limits->new_width;
    int height = arguments->given[FLAG_HEIGHT] ? arguments->height : limits->new_height;
    if (width < limits->min_width || width > limits->max_width || height < limits->min_height ||
        height > limits->max_height)
        return command_misused(&new_command, "a %s level is %d to %d wide and %d to %d high",
                               ms_mode_name(arguments->mode), limits->min_width, limits->max_width,
                               limits->min_height, limits->max_height);
    return write_starter(arguments, width, height);
}

const Command new_command = {
    .name = "new",
    .operand = "FILE",
    .summary = "Write a valid level to start from",
    .details =
        "It has a seed, a limit and a goal. Every cell is open, so it has no \"board\" yet:\n"
        "paint one in matchsmith-editor, or add \"board\": {\"cells\": [\"#..r..#\", ...]}.",
    .example = "levels/08.json --width 7 --height 8",
    .flags = {{FLAG_WIDTH, NULL}, {FLAG_HEIGHT, NULL}, {FLAG_MODE, NULL}, {FLAG_FORCE, NULL}},
    .run = run_new,
};
