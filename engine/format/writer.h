/* The canonical text of a level and of a kit. */
#pragma once

#include "core/level.h"
#include "format/printer.h"

/* The caller frees them. */
char *ms_level_write(const MsLevel *level);
char *ms_kit_write(const MsKit *kit);

/* The keys "legend" and "big" that go with any board, each left out where it would be empty. The
 * legend is from ms_legend_for_board, and the rows are from ms_board_row. */
void ms_print_legend(MsPrinter *printer, const MsLegend *legend, const MsKit *kit);
void ms_print_big(MsPrinter *printer, const MsBoard *board, const MsKit *kit);
