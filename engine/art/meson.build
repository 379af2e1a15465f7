toolkit_sources += files('board.c', 'bricks.c', 'files.c', 'flight.c', 'gems.c', 'marks.c',
                         'obstacles.c', 'paths.c', 'pen.c', 'sprites.c', 'tiles.c', 'traits.c')
