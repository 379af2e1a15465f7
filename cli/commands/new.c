/* matchsmith new: a level to start from. */
#include "analysis/fields.h"
#include "console.h"
#include "files/paths.h"
#include "output/text.h"
#include "saving.h"

enum {
    LARGEST_SEED = 99999 /* short enough to type */
};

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

/* FNV-1a of the file's name, so that new levels differ, and the same command gives the same file.
 */
static uint32_t seed_of(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    uint32_t hash = 2166136261U;
    for (const char *letter = name; *letter; letter++)
        hash = (hash ^ (uint8_t)*letter) * 16777619U;
    return 1 + hash % LARGEST_SEED;
}

/* On a small board not every seed can be won. Where the name's seed fails, the level goes back to
 * the seed that it started with. */
static bool pick_seed(MsLevel *level, const char *path)
{
    uint32_t usual = level->seeds[0];
    level->seeds[0] = seed_of(path);
    if (is_valid(level))
        return true;
    level->seeds[0] = usual;
    return is_valid(level);
}

/* A kit's rules, such as no refill, can put the usual goal out of reach. */
static bool make_winnable(MsLevel *level, const char *path)
{
    for (int32_t *goal = &level->goals[MS_THING_RED]; !pick_seed(level, path); *goal /= 4)
        if (!level->kit || *goal < 4)
            return false;
    return true;
}

static Status take_kit(MsLevel *level, const Arguments *arguments)
{
    g_autoptr(Kits) kits = kits_new();
    g_autoptr(GError) error = NULL;
    const Result *result = kits_add(kits, arguments->kit, "", &error);
    if (!result) {
        complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    const MsKitFile *file = result->kit_file;
    text_complain_of_errors(result);
    if (!file->kit)
        return STATUS_FAILED;
    g_autofree char *target = ms_path_real(arguments->paths[0]);
    if (g_str_equal(target, file->path))
        return command_misused(&new_command, "the level would overwrite its own kit");
    g_autofree char *way = ms_kit_path_from(target, file->path);
    ms_level_set_kit(level, file->kit, way);
    level->meta = ms_required_meta(file->kit, NULL);
    return STATUS_DONE;
}

static Status write_starter(const Arguments *arguments, int width, int height)
{
    const char *path = arguments->paths[0];
    g_autoptr(MsLevel) level = ms_level_new_starter(arguments->mode, width, height);
    Status status = arguments->kit ? take_kit(level, arguments) : STATUS_DONE;
    if (status != STATUS_DONE)
        return status;
    if (!make_winnable(level, path))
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
    .flags = {{FLAG_WIDTH, NULL},
              {FLAG_HEIGHT, NULL},
              {FLAG_MODE, NULL},
              {FLAG_KIT, NULL},
              {FLAG_FORCE, NULL}},
    .run = run_new,
};
