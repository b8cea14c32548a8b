# Three pairs of holes scramble the party; the honest way is the long one.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: Wormholes
description: Something has been burrowing here. Reach into a hole, and you are somewhere else.
map: |
  XXXXXXXXXXXXXXXXX
  XS....1X2.....X3X
  X.XXX.XXXXX.X.X.X
  X...X.......X...X
  XXX.X.XXX^XXXXX.X
  XJ..X.X.....M...X
  XXX.X.X.XXXXXXX.X
  X2......X1..X...X
  XXX.XXXXXXX.X.XXX
  XP....3XE.....^.X
  XXXXXXXXXXXXXXXXX
