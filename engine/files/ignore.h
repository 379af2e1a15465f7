/* The rules of .matchsmithignore files, which leave files out of a pack as .gitignore does. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#define MS_IGNORE_FILE ".matchsmithignore"

/* The rules of any number of folders. Every path here is absolute, and has no "." or "..". */
typedef struct MsIgnore MsIgnore;

MsIgnore *ms_ignore_new(void);
void ms_ignore_free(MsIgnore *ignore);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsIgnore, ms_ignore_free)

/* Adds the rules of the folder's file, if it has one. The last rule that matches a path decides, so
 * read a folder after those that hold it. */
gboolean ms_ignore_read(MsIgnore *ignore, const char *folder, GError **error);

/* The ignore file that leaves out this very path, or NULL. It says nothing of the folders above. */
const char *ms_ignore_match(const MsIgnore *ignore, const char *path, bool is_folder);
