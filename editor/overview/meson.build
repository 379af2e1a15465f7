# The views of a whole pack: the sidebar, and the Overview.
editor_sources += files(
  'cell_painter.c', 'curve.c', 'curve_editor.c', 'curve_marks.c', 'curve_panel.c', 'curve_plot.c',
  'level_card.c', 'level_item.c', 'overview.c', 'pack_actions.c', 'reordering.c', 'selection.c',
  'setter.c', 'sidebar.c', 'table.c', 'table_row.c', 'things_chart.c',
)
editor_resources += gnome.compile_resources('overview_resources', 'overview.gresource.xml',
                                            c_name: 'ms_overview_page')
