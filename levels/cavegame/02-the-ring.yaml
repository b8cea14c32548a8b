# One loop with side pockets: the monster can come from either hand.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Ring
description: One long gallery bites its own tail. Whatever walks it will come round again.
map: |
  XXXXXXXXXXXXXXX
  XJ..X^XXXXX..PX
  XXX.X.XXXXX.XXX
  XS..........XXX
  XXX.XXX.XXX...X
  X^..XXX.XXX.X.X
  XXX.X...PXX.X^X
  X...X.XXXMX.XXX
  X.X.........XEX
  XRXXX.XXX.XXX.X
  XXX^..XXX.....X
  XXXXXXXXXXXXXXX
