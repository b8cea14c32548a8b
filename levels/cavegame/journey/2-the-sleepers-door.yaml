# Sneaking: the only way out leads past the lair, and a capture hurts.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Sleeper's Door
description: The only way on leads past its bed. Two tiles at a time is quiet.
story: >-
  The stair ends among old bones, all gnawed. From here on its claws are out: being caught costs a token.
ending: >-
  Behind you the snoring goes on. Ahead, your hand finds a rail of cold iron.
theme: bones
map: |
  XXXXXXXXXXXXXXXXX
  XJ..XXXXXXX...XXX
  XXX.XXXXXXX.M.XXX
  XS.....^XXX...XXX
  XXX.X.XXXXXX.XXXX
  XXX.X.XXXXXX.XXXX
  X^..............X
  XXXXXXXX.XXXX.X.X
  XXXXXXXX^XXXX.X.X
  XXXXXXXXXXE.....X
  XXXXXXXXXXXXXXXXX
rules:
  minutes: 15
  overtime_minutes: 4
  capture_hurts: true
