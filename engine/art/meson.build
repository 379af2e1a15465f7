toolkit_sources += files('badges.c', 'board.c', 'bricks.c', 'files.c', 'flight.c', 'gems.c',
                         'letters.c', 'marks.c', 'obstacles.c', 'paths.c', 'pen.c', 'pictures.c',
                         'specials.c', 'sprites.c', 'tiles.c', 'traits.c')
