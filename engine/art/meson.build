toolkit_sources += files('badges.c', 'board.c', 'bricks.c', 'files.c', 'flight.c', 'gems.c',
                         'icon_tile.c', 'letters.c', 'marks.c', 'obstacles.c', 'paths.c', 'pen.c',
                         'pictures.c', 'rim.c', 'specials.c', 'sprites.c', 'tiles.c',
                         'trait_bodies.c', 'trait_layers.c', 'traits.c')
