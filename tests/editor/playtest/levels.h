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

/* Won by tapping the row blaster on a1. It can also be swapped down, which leaves the reds. */
#define ONE_TAP(more)                                                                        \
    "{'version': 1, 'width': 4, 'height': 2, 'seeds': [7], 'moves': 5, 'goals': {'red': 2}," \
    " 'rules': {'refill': false, 'fire': 'touch'}, " more                                    \
    " 'board': {'cells': ['yrgr', 'bgyb'], 'specials': ['-...', '....']}}"

/* A kit and a board with something of everything. It is lost after eight moves. */
#define CURIOSITIES                                                                              \
    "{'version': 1, 'width': 8, 'height': 8, 'colors': 4, 'seeds': [1], 'moves': 20, 'goals':"   \
    " {'wheel': 'all', 'chest': 'all', 'bell': 30}, 'rules': {'square': 'piece', 'bombRadius':"  \
    " 2, 'bombTwice': true}, 'kit': {'things': {'bell': {'hp': 'endless', 'stops': true},"       \
    " 'chest': {'layer': 'buried', 'size': 'any'}, 'egg': {'hp': 3, 'color': 'painted', 'can':"  \
    " ['fall', 'swap'], 'onTurn': [{'put': 'bomb', 'every': 2}]}, 'fuse': {'hitBy': [],"         \
    " 'onTurn': [{'lose': true, 'every': 8}]}, 'ice': {'layer': 'locks', 'hp': 2, 'hitBy':"      \
    " ['match', 'blast'], 'can': ['fall', 'swap', 'match']}, 'wheel': {'hp': 3, 'size': [2, 2]," \
    " 'color': 'each', 'onBreak': [{'blast': 'cross'}, {'put': 'homing', 'at': 'any', 'count':"  \
    " 2}]}}}, 'legend': {'q': {'thing': 'bell'}, 'e': {'thing': 'egg', 'color': 'red'}, 'f':"    \
    " {'thing': 'fuse'}, 'i': {'thing': 'ice'}}, 'big': [{'thing': 'wheel', 'at': 'f3'},"        \
    " {'thing': 'chest', 'at': 'b4', 'size': [2, 1]}], 'portals': [{'from': 'a8', 'to': 'b7'}]," \
    " 'drops': [{'piece': 'ice', 'chance': 10}], 'board': {'cells': ['........', '.e....*.',"    \
    " '........', '....q...', '..e.....', '.#......', '........', '.......f'], 'specials':"      \
    " ['........', '........', '.-%+....', '........', '........', '....|...', '........',"      \
    " '........'], 'floor': ['........', '........', '........', '.11.....', '........',"        \
    " '........', '........', '........'], 'locks': ['...ii...', '........', '........',"        \
    " '........', '........', '........', '........', '........'], 'walls': ['........',"        \
    " '........', '........', '........', '...|_...', '........', '........', '........'],"      \
    " 'gravity': ['........', '........', '........', '........', '........', '........',"       \
    " '...<<<<<', '........'], 'spawners': ['vvvvvvvv', '........', '........', '........',"     \
    " '........', '........', '.......v', '........']}}"
