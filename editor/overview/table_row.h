/* A row of the pack's table. It is one widget that draws all its cells: a widget for each cell, in
 * the two hundred rows that GTK keeps, would make every sorting a stall. */
#pragma once

#include "editor/overview/level_item.h"
#include "editor/pack/columns.h"

/* `columns` holds MsLevelColumn, and must outlive the rows. */
MsLevelItemKind ms_table_row_kind(GArray *columns);

/* The least width of a column, and whether it takes a share of any that is left over. */
int ms_table_column_width(MsLevelColumn column);
bool ms_table_column_stretches(MsLevelColumn column);

/* Where a column lies in a row of this width. */
GdkRectangle ms_table_cell_area(const GArray *columns, guint index, int row_width);

/* The column at `x`, or the last one for a point beyond it. */
guint ms_table_column_at(const GArray *columns, double x, int row_width);
