/* Reads the PNG files of kits, and refuses those that are out of bounds.
 *
 * Each thread keeps what it has decoded, since cairo cannot share a surface between threads. The
 * name of an entry includes the file's size and time, so a changed file is decoded again.
 */
#include "art/files.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/text.h"

enum {
    LARGEST_KEPT = 512, /* pixels along a side */
    MOST_KEPT_BYTES = 32 << 20,
    BYTES_OF_AN_ENTRY = 1024,
};

typedef struct {
    GHashTable *pictures; /* from a file's path and version to cairo_surface_t */
    size_t bytes;
    int age;
} PictureCache;

/* How every PNG file starts. Its numbers are big-endian. */
typedef struct {
    char signature[16];
    uint32_t width, height;
} Header;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

static atomic_int files_age;

void ms_art_forget_files(void)
{
    files_age++;
}

int ms_art_files_age(void)
{
    return files_age;
}

static void free_cache(gpointer data)
{
    PictureCache *cache = data;
    g_hash_table_unref(cache->pictures);
    g_free(cache);
}

static PictureCache *cache_of_this_thread(void)
{
    static GPrivate caches = G_PRIVATE_INIT(free_cache);
    PictureCache *cache = g_private_get(&caches);
    if (!cache) {
        cache = g_new0(PictureCache, 1);
        cache->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                (GDestroyNotify)cairo_surface_destroy);
        g_private_set(&caches, cache);
    }
    if (cache->age != files_age || cache->bytes > MOST_KEPT_BYTES) {
        g_hash_table_remove_all(cache->pictures);
        cache->bytes = 0;
        cache->age = files_age;
    }
    return cache;
}

static bool lies_in(const char *path, const char *folder)
{
    g_autoptr(GFile) inner = g_file_new_for_path(path);
    g_autoptr(GFile) outer = g_file_new_for_path(folder);
    return g_file_has_prefix(inner, outer) || g_file_equal(inner, outer);
}

/* Sets `real` to the file's path with every link followed. */
static MsArtFault locate(const MsKit *kit, const char *path, char **real)
{
    if (g_path_is_absolute(path))
        return MS_ART_OUTSIDE;
    g_autofree char *folder = kit && kit->folder ? realpath(kit->folder, NULL) : NULL;
    if (!folder)
        return MS_ART_MISSING;
    g_autofree char *named = g_build_filename(folder, path, NULL);
    *real = realpath(named, NULL);
    if (!lies_in(*real ? *real : named, folder))
        return MS_ART_OUTSIDE;
    return *real ? MS_ART_FINE : MS_ART_MISSING;
}

static MsArtFault check_header(FILE *file)
{
    Header header;
    if (fread(&header, sizeof header, 1, file) != 1 ||
        memcmp(header.signature, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", sizeof header.signature) != 0)
        return MS_ART_NOT_PNG;
    if (GUINT32_FROM_BE(header.width) > MS_MAX_ART_PIXELS ||
        GUINT32_FROM_BE(header.height) > MS_MAX_ART_PIXELS)
        return MS_ART_TOO_MANY_PIXELS;
    return fseek(file, 0, SEEK_SET) == 0 ? MS_ART_FINE : MS_ART_UNREADABLE;
}

static cairo_status_t read_bytes(void *file, unsigned char *bytes, unsigned length)
{
    return fread(bytes, 1, length, file) == length ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_READ_ERROR;
}

/* A copy in the one format that is kept, and no larger than any cell needs. */
static cairo_surface_t *reduce(cairo_surface_t *decoded)
{
    int width = cairo_image_surface_get_width(decoded);
    int height = cairo_image_surface_get_height(decoded);
    int longest = MAX(MAX(width, height), LARGEST_KEPT);
    int kept_width = MAX(width * LARGEST_KEPT / longest, 1);
    int kept_height = MAX(height * LARGEST_KEPT / longest, 1);
    cairo_surface_t *kept =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, kept_width, kept_height);
    cairo_t *cairo = cairo_create(kept);
    cairo_scale(cairo, (double)kept_width / width, (double)kept_height / height);
    cairo_set_source_surface(cairo, decoded, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    return kept;
}

static MsArtFault decode(const char *path, cairo_surface_t **picture)
{
    g_autoptr(FILE) file = g_fopen(path, "rb");
    MsArtFault fault = file ? check_header(file) : MS_ART_UNREADABLE;
    if (fault != MS_ART_FINE)
        return fault;
    cairo_surface_t *decoded = cairo_image_surface_create_from_png_stream(read_bytes, file);
    if (cairo_surface_status(decoded) == CAIRO_STATUS_SUCCESS)
        *picture = reduce(decoded);
    cairo_surface_destroy(decoded);
    return *picture ? MS_ART_FINE : MS_ART_DAMAGED;
}

/* Sets `version` to a text that changes with the file. Opening a pipe would wait for ever, so what
 * is no plain file is refused here. */
static MsArtFault examine(const char *path, char **version)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info = g_file_query_info(file, "standard::type,standard::size,etag::value",
                                                  G_FILE_QUERY_INFO_NONE, NULL, NULL);
    if (!info)
        return MS_ART_UNREADABLE;
    if (g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR)
        return MS_ART_NOT_PNG;
    if (g_file_info_get_size(info) > MS_MAX_ART_BYTES)
        return MS_ART_TOO_MANY_BYTES;
    *version = g_strdup_printf("%s %d %s", g_file_info_get_etag(info),
                               (int)g_file_info_get_size(info), path);
    return MS_ART_FINE;
}

static MsArtFault load(const MsKit *kit, const char *path, cairo_surface_t **picture)
{
    g_autofree char *real = NULL;
    g_autofree char *version = NULL;
    *picture = NULL;
    MsArtFault fault = locate(kit, path, &real);
    if (fault == MS_ART_FINE)
        fault = examine(real, &version);
    if (fault != MS_ART_FINE)
        return fault;

    PictureCache *cache = cache_of_this_thread();
    *picture = g_hash_table_lookup(cache->pictures, version);
    if (*picture)
        return MS_ART_FINE;
    fault = decode(real, picture);
    if (fault != MS_ART_FINE)
        return fault;
    cache->bytes += BYTES_OF_AN_ENTRY + (size_t)cairo_image_surface_get_stride(*picture) *
                                            cairo_image_surface_get_height(*picture);
    g_hash_table_insert(cache->pictures, g_steal_pointer(&version), *picture);
    return MS_ART_FINE;
}

cairo_surface_t *ms_art_load_file(const MsKit *kit, const char *path)
{
    cairo_surface_t *picture;
    load(kit, path, &picture);
    return picture;
}

MsArtFault ms_art_check_file(const MsKit *kit, const char *path)
{
    cairo_surface_t *picture;
    return load(kit, path, &picture);
}

char *ms_art_explain_fault(MsArtFault fault, const char *path)
{
    switch (fault) {
    case MS_ART_FINE:
        break;
    case MS_ART_OUTSIDE:
        return g_strdup_printf(_("The picture \"%s\" lies outside the kit's folder."), path);
    case MS_ART_MISSING:
        return g_strdup_printf(_("The picture \"%s\" is not in the kit's folder."), path);
    case MS_ART_UNREADABLE:
        return g_strdup_printf(_("The picture \"%s\" cannot be read."), path);
    case MS_ART_NOT_PNG:
        return g_strdup_printf(_("The picture \"%s\" is not a PNG file."), path);
    case MS_ART_TOO_MANY_BYTES:
        return g_strdup_printf(_("The picture \"%s\" is larger than %d MiB."), path,
                               MS_MAX_ART_BYTES >> 20);
    case MS_ART_TOO_MANY_PIXELS:
        return g_strdup_printf(_("The picture \"%s\" is more than %d pixels wide or high."), path,
                               MS_MAX_ART_PIXELS);
    case MS_ART_DAMAGED:
        return g_strdup_printf(_("The picture \"%s\" is damaged or cut short."), path);
    }
    return NULL;
}
