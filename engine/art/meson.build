toolkit_sources += files('board.c', 'bricks.c', 'gems.c', 'marks.c', 'obstacles.c', 'pen.c',
                         'sprites.c', 'tiles.c')
