/* How a command's line is read and explained. */
#include "command.h"

#include "console.h"

enum {
    HELP_COLUMN = 22
};

static void print_flag_help(CommandFlag flag)
{
    const FlagInfo *info = flag_info(flag.flag);
    g_autofree char *letter = info->letter ? g_strdup_printf("-%c,", info->letter) : g_strdup("");
    g_autofree char *synopsis =
        g_strdup_printf("%3s --%s %s", letter, info->name, info->value ? info->value : "");
    print_line(stdout, "  %-*s  %s", HELP_COLUMN, synopsis, flag.help ? flag.help : info->help);
}

static void print_help(const Command *command)
{
    printf("Usage: matchsmith %s [OPTION...] %s%s\n\n%s.\n%s\n\nOptions:\n", command->name,
           command->operand, command->takes_many ? "..." : "", command->summary, command->details);
    for (const CommandFlag *flag = command->flags; flag->flag; flag++)
        print_flag_help(*flag);
    print_flag_help((CommandFlag){FLAG_HELP, NULL});
    printf("\nExample:\n  matchsmith %s %s\n", command->name, command->example);
}

Status command_misused(const Command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    complain("%s", message);
    print_line(stderr, "Try 'matchsmith %s --help'.", command->name);
    return STATUS_TROUBLE;
}

/* `name` is as GLib gives it: "--output" or "-o". */
static Flag flag_named(const char *name)
{
    Flag flag = FLAG_NONE + 1;
    while (name[1] == '-' ? !g_str_equal(name + 2, flag_info(flag)->name)
                          : name[1] != flag_info(flag)->letter)
        flag++;
    return flag;
}

static gboolean on_flag(const char *name, const char *value, gpointer data, GError **error)
{
    Arguments *arguments = data;
    Flag flag = flag_named(name);
    const FlagInfo *info = flag_info(flag);
    g_autofree char *expected = info->read ? info->read(arguments, value) : NULL;
    arguments->given[flag] = true;
    if (expected)
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "--%s takes %s, not \"%s\"",
                    info->name, expected, value);
    return !expected;
}

/* Values are taken as file names, because GLib would convert any other kind from the locale. */
static void add_flag(GOptionGroup *group, Flag flag)
{
    const FlagInfo *info = flag_info(flag);
    GOptionEntry entries[2] = {{
        .long_name = info->name,
        .short_name = info->letter,
        .flags = info->value ? G_OPTION_FLAG_FILENAME : G_OPTION_FLAG_NO_ARG,
        .arg = G_OPTION_ARG_CALLBACK,
        .arg_data = on_flag,
    }};
    g_option_group_add_entries(group, entries);
}

static bool parse(char **words, Arguments *arguments, GError **error)
{
    GOptionGroup *group = g_option_group_new("", "", "", arguments, NULL);
    for (const CommandFlag *flag = arguments->command->flags; flag->flag; flag++)
        add_flag(group, flag->flag);
    add_flag(group, FLAG_HELP);
    GOptionEntry operands[2] = {{
        .long_name = G_OPTION_REMAINING,
        .arg = G_OPTION_ARG_FILENAME_ARRAY,
        .arg_data = &arguments->paths,
    }};
    g_option_group_add_entries(group, operands);

    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_main_group(context, group);
    g_auto(GStrv) copy = g_strdupv(words);
    return g_option_context_parse_strv(context, &copy, error);
}

/* GLib drops the value of a flag that takes none, so --write=no would write. */
static const char *find_switch_with_value(const Command *command, char **words)
{
    for (; *words && !g_str_equal(*words, "--"); words++)
        for (const CommandFlag *flag = command->flags; flag->flag; flag++) {
            const FlagInfo *info = flag_info(flag->flag);
            g_autofree char *start = g_strdup_printf("--%s=", info->name);
            if (!info->value && g_str_has_prefix(*words, start))
                return info->name;
        }
    return NULL;
}

/* A shell expands "--like *.json" to "--like 1.json 2.json", so the operands continue the list that
 * --like began. */
static void put_likes_before_paths(Arguments *arguments)
{
    GPtrArray *likes = arguments->likes;
    if (likes->len == 0)
        return;
    for (char **path = arguments->paths; path && *path; path++)
        g_ptr_array_add(likes, g_strdup(*path));
    g_ptr_array_add(likes, NULL);
    g_strfreev(arguments->paths);
    arguments->paths = (GStrv)g_ptr_array_steal(likes, NULL);
}

Status command_run(const Command *command, char **words)
{
    g_auto(Arguments) arguments = arguments_new(command);
    g_autoptr(GError) error = NULL;
    if (!parse(words, &arguments, &error))
        return command_misused(command, "%s", error->message);
    const char *name = find_switch_with_value(command, words);
    if (name)
        return command_misused(command, "--%s takes no value; leave it out to turn it off", name);
    if (arguments.given[FLAG_HELP]) {
        print_help(command);
        return STATUS_DONE;
    }
    put_likes_before_paths(&arguments);
    if (!arguments.paths)
        return command_misused(command, "%s needs a %s", command->name, command->operand);
    if (arguments.paths[1] && !command->takes_many)
        return command_misused(command, "%s takes one %s, so \"%s\" is one too many", command->name,
                               command->operand, arguments.paths[1]);
    return command->run(&arguments);
}
