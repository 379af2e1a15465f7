# Pictures that several parts of the window draw.
editor_sources += files('plot.c', 'thing_icon.c')
