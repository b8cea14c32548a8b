# Two wings and two exits: the monster keeps the west, and the traps keep the east.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: Two Doors
description: There are two ways out. One is guarded by teeth, and the other by thorns.
theme: bones
map: |
  XXXXXXXXXXXXXXXXXXXXXXX
  XEX.....XXXJXXX..^..XEX
  X.X.XXX.XXX.XXX.XXX.X.X
  X.X.X...X.....X...X.X.X
  X.X.X.XXX.XXX.XXX.X.X.X
  X.M.X......S......P...X
  X.XXX.XXXXX.XXXXX.XXX^X
  X.....X.........X..^..X
  X.XXX.X.XXXRXXX.X.XXX.X
  X...X...X.....X...X...X
  XXX.XXX.X.XXX.X^XXX.XPX
  XR......X1X1..........X
  XXXXXXXXXXXXXXXXXXXXXXX
