# Listening: every passage has a twin, so there is always a way round what you hear.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: Two Ways Round
description: Every passage has a twin. When you hear it in one, take the other.
story: >-
  The floor of the old well gave way, and the lamp went out. Somewhere ahead, something turns over in its
  sleep.
ending: >-
  You smell fresh air, and your foot finds a stair. But the stair leads down.
theme: cavern
map: |
  XXXXXXXXXXXXXXXXXXX
  XXX.....XXX.....XXX
  XXX.XXX.XXX.XXX.XXX
  XS..XXX.....XXX..EX
  XXX.XXX.X.X.XXX.XXX
  XJ......X.X.....XXX
  XXXXXRXXX.XXX.XXXXX
  XXXXXXXXX.XXX.XXXXX
  XXXXXXXR..M....^XXX
  XXXXXXXXXXXXXXXXXXX
rules:
  minutes: 15
  overtime_minutes: 5
