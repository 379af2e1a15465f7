/* What a command is, and how its line is read and explained. */
#pragma once

#include "arguments.h"

/* Exit codes. The higher outranks the lower. */
typedef enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,  /* a level or a move is wrong, or the result was not found */
    STATUS_TROUBLE = 2, /* the command could not do its job */
} Status;

enum {
    MAX_COMMAND_FLAGS = 10
};

typedef struct {
    Flag flag;
    const char *help; /* in place of the flag's own; or NULL */
} CommandFlag;

typedef struct Writer Writer;

struct Command {
    const char *name;
    const char *operand; /* as help shows it */
    bool takes_many;
    const char *summary, *details, *example;
    CommandFlag flags[MAX_COMMAND_FLAGS]; /* up to the first FLAG_NONE */
    const Writer *writers[FORMAT_COUNT];  /* what --format offers; without it, the first is used */
    Status (*run)(const Arguments *arguments);
};

extern const Command validate_command, solve_command, replay_command, analyze_command, tune_command,
    explain_command, calibrate_command, report_command, render_command, export_command,
    generate_command, fmt_command, new_command;

/* Reads the words, which start with the command's name and end with NULL, and runs it. */
Status command_run(const Command *command, char **words);

/* Complains, points to the command's help, and returns the status for wrong usage. */
Status command_misused(const Command *command, const char *format, ...) G_GNUC_PRINTF(2, 3);
