/* Cuts pictures into patches, and lays those out on sheets. */
#include "export/page_atlas.h"

#include <stdint.h>
#include <string.h>

typedef struct {
    uint32_t pixels[MS_PATCH_SIDE][MS_PATCH_SIDE];
} Patch;

struct MsAtlas {
    GPtrArray *patches;  /* of GBytes, by number */
    GHashTable *numbers; /* from one of those to its number */
};

MsAtlas *ms_atlas_new(void)
{
    MsAtlas *atlas = g_new(MsAtlas, 1);
    atlas->patches = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    atlas->numbers = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    return atlas;
}

void ms_atlas_free(MsAtlas *atlas)
{
    g_hash_table_unref(atlas->numbers);
    g_ptr_array_unref(atlas->patches);
    g_free(atlas);
}

static unsigned char *line_of_patch(cairo_surface_t *picture, int column, int row, int line)
{
    size_t x = (size_t)column * MS_PATCH_SIDE, y = (size_t)row * MS_PATCH_SIDE + line;
    return cairo_image_surface_get_data(picture) + y * cairo_image_surface_get_stride(picture) +
           x * sizeof(uint32_t);
}

/* No eye sees a change of 2 in 255, but it makes the sheets a sixth smaller. */
static void coarsen(Patch *patch)
{
    const int step = 5;
    unsigned char *channels = (unsigned char *)patch->pixels;
    for (size_t i = 0; i < sizeof patch->pixels; i++)
        channels[i] = (unsigned char)((channels[i] + step / 2) / step * step);
}

int ms_atlas_add(MsAtlas *atlas, cairo_surface_t *picture, int column, int row)
{
    static const Patch clear;
    Patch patch;
    cairo_surface_flush(picture);
    for (int line = 0; line < MS_PATCH_SIDE; line++)
        memcpy(patch.pixels[line], line_of_patch(picture, column, row, line), sizeof *patch.pixels);
    coarsen(&patch);
    if (memcmp(&patch, &clear, sizeof patch) == 0)
        return MS_CLEAR_PATCH;

    g_autoptr(GBytes) bytes = g_bytes_new(&patch, sizeof patch);
    gpointer known;
    if (g_hash_table_lookup_extended(atlas->numbers, bytes, NULL, &known))
        return GPOINTER_TO_INT(known);
    int number = (int)atlas->patches->len;
    g_hash_table_insert(atlas->numbers, bytes, GINT_TO_POINTER(number));
    g_ptr_array_add(atlas->patches, g_bytes_ref(bytes));
    return number;
}

int ms_atlas_count_sheets(const MsAtlas *atlas)
{
    return ((int)atlas->patches->len + MS_SHEET_PATCHES - 1) / MS_SHEET_PATCHES;
}

static cairo_surface_t *lay_out_sheet(const MsAtlas *atlas, int sheet)
{
    int first = sheet * MS_SHEET_PATCHES;
    int count = MIN((int)atlas->patches->len - first, MS_SHEET_PATCHES);
    int rows = (count + MS_SHEET_COLUMNS - 1) / MS_SHEET_COLUMNS;
    cairo_surface_t *picture = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, MS_SHEET_COLUMNS * MS_PATCH_SIDE, rows * MS_PATCH_SIDE);
    for (int i = 0; i < count; i++) {
        const Patch *patch = g_bytes_get_data(atlas->patches->pdata[first + i], NULL);
        for (int line = 0; line < MS_PATCH_SIDE; line++)
            memcpy(line_of_patch(picture, i % MS_SHEET_COLUMNS, i / MS_SHEET_COLUMNS, line),
                   patch->pixels[line], sizeof *patch->pixels);
    }
    cairo_surface_mark_dirty(picture);
    return picture;
}

static cairo_status_t append_bytes(void *array, const unsigned char *bytes, unsigned length)
{
    g_byte_array_append(array, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

char *ms_atlas_dup_sheet(const MsAtlas *atlas, int sheet)
{
    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_surface_t *picture = lay_out_sheet(atlas, sheet);
    cairo_surface_write_to_png_stream(picture, append_bytes, png);
    cairo_surface_destroy(picture);
    g_autofree char *encoded = g_base64_encode(png->data, png->len);
    return g_strconcat("data:image/png;base64,", encoded, NULL);
}
