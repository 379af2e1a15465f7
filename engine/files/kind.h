/* Tells what a file of a pack is meant to be, even where its JSON is broken. */
#pragma once

enum {
    MS_MAX_RECORDS_SIZE = 16 << 20
};

typedef enum {
    MS_FILE_LEVEL, /* also all that is none of the others, so that it is told what it lacks */
    MS_FILE_KIT,
    MS_FILE_RECORDS,
    MS_FILE_INDEX, /* of an exported folder */
} MsFileKind;

/* What the file's "kind" says. So that a kit's faults are told as such, a file without "goals" also
 * is what it seems to say in broken JSON, or a kit if it is named *.kit.json. */
MsFileKind ms_file_kind(const char *path);
