/* Level files for tests of documents. */
#include "desk.h"

#include "format/writer.h"

void write_level(const char *path, int moves)
{
    g_autoptr(MsLevel) level = ms_level_new_starter(MS_MODE_SWAP, 4, 3);
    level->moves = moves;
    g_autofree char *text = ms_level_write(level);
    scratch_write(path, text);
}

int moves_in_file(const char *path)
{
    g_autoptr(MsLevelFile) file = ms_level_file_load(path, NULL);
    return file && file->level ? file->level->moves : 0;
}

MsDocument *open_level(const char *path, int moves)
{
    write_level(path, moves);
    return ms_document_open(path, NULL);
}

void set_moves(MsDocument *document, int moves)
{
    MsLevel *level = ms_level_copy(ms_document_get_level(document));
    level->moves = moves;
    ms_document_commit(document, level, NULL);
}

int moves_of(MsDocument *document)
{
    const MsLevel *level = ms_document_get_level(document);
    return level ? level->moves : 0;
}
