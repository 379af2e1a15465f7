search_sources = files('beam.c', 'exhaustive.c', 'playouts.c', 'proof.c', 'search.c', 'seen.c',
                       'sweeps.c')
toolkit_sources += search_sources
