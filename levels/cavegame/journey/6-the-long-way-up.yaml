# Every kind of danger, and a lamp too short to fetch every gem quietly.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair    G  gem
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Long Way Up
description: The water is rising, and it is climbing too. You cannot tiptoe all the way.
story: >-
  You have stopped the pump, and the cave is filling. Far above is a thread of warm air. Run when you dare.
ending: >-
  Grass, wet with dew. You put out the lamp, for it is morning.
theme: cavern
medals: [11, 10, 9]
map: |
  XXXXEXXXX
  XX^R..^XX
  G.......X
  XR.P....X
  XP..XX..G
  X^..XX..X
  X^.....MX
  G.......X
  X..P.^..G
  XX.....XX
  XXJXSXXXX
rules:
  rounds: 11
  open_dice: true
  may_stay: true
  counted_draughts: true
  capture_hurts: true
  look_radius: 1
  extra_hp: 2
