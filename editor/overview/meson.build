editor_sources += files(
  'cell_painter.c', 'cell_texts.c', 'columns.c', 'curve_editor.c', 'curve_marks.c',
  'curve_panel.c', 'level_list.c', 'overview.c', 'setter.c', 'table.c', 'table_row.c', 'tally.c',
  'thing_uses.c', 'things_chart.c',
)
editor_resources += gnome.compile_resources('overview_resources', 'overview.gresource.xml',
                                            c_name: 'ms_overview_page')
