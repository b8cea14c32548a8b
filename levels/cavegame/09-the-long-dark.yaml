# Four quarters, each an echo of an earlier cave, with one way from each into the next.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Long Dark
description: Every cave you have survived has an echo down here. This time the clock is the other monster.
theme: mine
map: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  XS....X...1X..^XXXXXX^XXXXX..RX
  X.XXX.X.XXXX.XXXXXXXX.XXXXX.XXX
  X...X........X.XX...........XXX
  XXX.XXX.XXXX...XX.XXX.XXXXX...X
  XR..X...X2.X.X....XP.....RX.X.X
  XXX.X.XXXX.X.XXXX.XXXXX.XXX.X^X
  X.....P......XR...XXXXX.2XX.XXX
  X.XXXXXXX.XXXXXXX...........XXX
  X...3XR...XXXXXXXXX.X.X.XXXXXXX
  XXXXXXXXXXXXXXXXXJ..X1X.XXXXXXX
  XXXXXXXXXXXXXXXXXXXXXXX.XXXXXXX
  XX.....^.....XXX....P.........X
  XX.X.X.X.X.X.XXX.XXXXX.XXX.XX.X
  XX........P..XXXP..........X..X
  XX.X.X.X.X.X.XXXXX.XXXXXXX.X.XX
  XX.......^..........X.......M.X
  XX.X.X.X.X.X.XXX.XXXX.XXXXX.XXX
  XX..P........XXX..P..........3X
  XX.X.X.X.X.X^XXXXXXXXXXXXXXXXXX
  XX......^....XXXXXXXXXXXXXXXXXX
  XXXXXXXXXXEXXXXXXXXXXXXXXXXXXXX
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
