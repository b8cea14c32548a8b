# Level under level, with pits in the floors: a cave about going back for each other.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Old Mine
description: The miners left their shafts open. Stay within shouting distance of a friend.
theme: mine
map: |
  XXXXXXXXXXXXXXXXX
  X..S....P.....XJX
  XPX.X.XXXXX.X.X.X
  XXX.X.......X...X
  XXX.XXX.XXXXX.XXX
  X.......XP......X
  X.XXXPXXXXX.XXXPX
  X.......P.....XXX
  XXX.XXXXXXX.XXXXX
  XM....X.......EXX
  X.XXX.XXX.XPXXXXX
  X.........XXXXXXX
  XXXXXXXXXXXXXXXXX
