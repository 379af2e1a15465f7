/* The matchsmith command: picks a command by its name, and sees that its output arrived. */
#include "command.h"
#include "console.h"
#include "format/characters.h"
#include "signals.h"

static const Command *const commands[] = {
    &validate_command, &solve_command,     &replay_command, &analyze_command, &tune_command,
    &explain_command,  &calibrate_command, &report_command, &render_command,  &export_command,
    &generate_command, &fmt_command,       &new_command,
};

static void print_overview(FILE *stream)
{
    fputs("Usage: matchsmith COMMAND [OPTION...] PATH...\n\n"
          "Proves match-3 and falling-block levels winnable, and measures how hard they are.\n\n"
          "Commands:\n",
          stream);
    for (int i = 0; i < MS_LENGTH(commands); i++)
        print_line(stream, "  %-11s%s", commands[i]->name, commands[i]->summary);
    fputs("\nOptions:\n"
          "  -h, --help     Show this help; after a command, show that command's\n"
          "      --version  Show the version\n\n"
          "Exit status: 0 done, 1 a level has errors or no result was found,\n"
          "2 wrong usage or a path that cannot be used.\n\n"
          "Example:\n  matchsmith validate levels/\n",
          stream);
}

static Status run_named(const char *name, char **words)
{
    const char *nearest = NULL;
    int shortest = INT_MAX;
    for (int i = 0; i < MS_LENGTH(commands); i++) {
        if (g_str_equal(name, commands[i]->name))
            return command_run(commands[i], words);
        int distance = ms_name_distance(name, commands[i]->name);
        if (distance < shortest) {
            shortest = distance;
            nearest = commands[i]->name;
        }
    }
    if (nearest)
        complain("\"%s\" is no command. Did you mean \"%s\"?", name, nearest);
    else
        complain("\"%s\" is no command. Try 'matchsmith --help'.", name);
    return STATUS_TROUBLE;
}

static Status dispatch(char **words)
{
    static const char *const asks_for_help[] = {"--help", "-h", "help", NULL};
    static char help_flag[] = "--help";
    if (!words[0]) {
        print_overview(stderr);
        return STATUS_TROUBLE;
    }
    if (g_str_equal(words[0], "--version")) {
        puts("matchsmith " MS_VERSION);
        return STATUS_DONE;
    }
    if (!g_strv_contains(asks_for_help, words[0]))
        return run_named(words[0], words);
    if (words[1] && !g_strv_contains(asks_for_help, words[1]))
        return run_named(words[1], (char *[]){words[1], help_flag, NULL});
    print_overview(stdout);
    return STATUS_DONE;
}

/* It never calls setlocale: the output is English and UTF-8, and numbers have a point. */
int main(int count, char **words)
{
    /* Whole lines, so that the complaints of shards run side by side do not mingle. */
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    signals_install();
    Status status = dispatch(count > 0 ? words + 1 : words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write the results to standard output");
        return STATUS_TROUBLE;
    }
    return status;
}
