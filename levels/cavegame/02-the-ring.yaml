# One loop with pockets off it: the gallery is safe, and the monster can come from either hand.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Ring
description: One long gallery bites its own tail. Whatever walks it will come round again.
theme: cavern
map: |
  XXXXXXXXXXXXXXX
  X...XXX^XXXXXXX
  XJX.XXX.XXXXXXX
  XXX.........XXX
  XXX.XXX.XXX...X
  XS..XR...PX.X^X
  XXX.XXX.XXX.XXX
  X...XM..XXX..EX
  X.X.XXXXXXX.XXX
  X^X.........XXX
  XXXXXXXXXXXXXXX
