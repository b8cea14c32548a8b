# Counts: one at a time is always enough. The monster is walled in.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   G  gem     ^  spikes  P  pit
game: cavegame
name: Cold Breath
description: Each number counts the traps on the eight tiles around it.
story: >-
  A number counts the traps on the eight tiles around it. Green tiles are safe. Once a 1 has its trap,
  its other tiles are safe too.
ending: >-
  Not a scratch on you. But the wall is thinner here, and the snuffling is louder.
theme: mine
medals: [16, 12, 9]
map: |
  XXXXJXXGXXX
  X.........X
  S...^.....E
  X....X..^.X
  X....X....X
  X^XGXXXXXXX
  XXXXXXXXM.X
rules:
  rounds: 16
  counted_draughts: true
  ability_uses: 0
  extra_hp: 2
