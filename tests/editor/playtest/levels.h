/* Small levels whose every move is known. */
#pragma once

/* Won by a1-b1 and d3-c3, in either order. `more` has the limit, and any other keys. */
#define TWO_SWAPS(more)                                                                     \
    "{'version': 1, 'width': 4, 'height': 3, 'seeds': [7], 'goals': {'red': 3, 'blue': 3}," \
    " 'rules': {'refill': false}, 'board': {'cells': ['rgrr', '####', 'bbyb']}, " more "}"

/* Won by one square at the left and one at the right. */
#define TWO_SQUARES(more)                                                      \
    "{'version': 1, 'mode': 'falling', 'width': 4, 'height': 6, 'seeds': [7]," \
    " 'goals': {'lines': 2}, 'shapes': {'O': 1}, 'fallMs': 100, " more "}"
