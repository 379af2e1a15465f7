/* Digits and capitals as strokes, so that the art needs no font. */
#include "art/drawings.h"

/* A glyph is a row of points, each two digits: x from 0 to 6, and y from 0 down to 8. A space lifts
 * the pen, and a point after ~ is a corner that the stroke curves round. */
/* clang-format off */
static const char *const digits[10] = {
    "30~606365~6838~080503~0030", "124048", "02~0030~6062~64350868",
    "01~1030~6062~6434~6466~6838~1807", "48400666", "60100333~6366~6838~1807",
    "50~0005~0838~6865~6333~0305", "006028", "34~6462~6030~0002~0434~6466~6838~0806~0434",
    "18~6863~6030~0003~0535~6563",
};
static const char *const capitals[26] = {
    "083068 1656", "34~5452~5030000838~6866~643404", "61~5030~000305~0838~5867",
    "000828~6864~602000", "60000868 0444", "600008 0444", "61~5030~000305~0838~68656444",
    "0008 6068 0464", "3038 1050 1858", "5055~5838~0806", "0008 6005 2368", "101868", "0800356068",
    "08006860", "30~606365~6838~080503~0030", "080030~6062~653505",
    "30~606365~6838~080503~0030 4669", "080030~6062~653505 3568",
    "61~5030~0002~0434~6466~6838~1807", "0060 3038", "0005~0838~686560", "003860", "0018335860",
    "0068 6008", "003460 3438", "00600868",
};
/* clang-format on */

static const char *glyph_of(char symbol)
{
    if (g_ascii_isdigit(symbol))
        return digits[symbol - '0'];
    return g_ascii_islower(symbol) ? capitals[symbol - 'a'] : "";
}

/* In heights of a glyph, from the middle of the text. */
static MsPoint read_point(const char *point, double middle)
{
    return (MsPoint){middle + (point[0] - '3') * 0.105, (point[1] - '4') / 8.0};
}

static void curve_round(cairo_t *cairo, MsPoint corner, MsPoint to)
{
    const double pull = 0.58;
    MsPoint from;
    cairo_get_current_point(cairo, &from.x, &from.y);
    cairo_curve_to(cairo, from.x + (corner.x - from.x) * pull, from.y + (corner.y - from.y) * pull,
                   to.x + (corner.x - to.x) * pull, to.y + (corner.y - to.y) * pull, to.x, to.y);
}

static void trace_glyph(cairo_t *cairo, const char *glyph, double middle)
{
    cairo_new_sub_path(cairo);
    while (*glyph)
        if (*glyph == ' ') {
            cairo_new_sub_path(cairo);
            glyph++;
        } else if (*glyph == '~') {
            curve_round(cairo, read_point(glyph + 1, middle), read_point(glyph + 3, middle));
            glyph += 5;
        } else {
            MsPoint point = read_point(glyph, middle);
            cairo_line_to(cairo, point.x, point.y);
            glyph += 2;
        }
}

void ms_pen_text(cairo_t *cairo, const char *text, double x, double y, double height)
{
    int length = (int)strlen(text);
    ms_pen_zoom(cairo, x, y, height);
    for (int i = 0; i < length; i++)
        trace_glyph(cairo, glyph_of(text[i]), (i - (length - 1) / 2.0) * MS_LETTER_PITCH);
    cairo_restore(cairo);
}
