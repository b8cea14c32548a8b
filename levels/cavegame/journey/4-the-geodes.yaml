# Holes: four chambers in a chain. A hole is a short cut or a setback, and always loud.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair    G  gem
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Geodes
description: Every trap here is a hole. It may be a short cut, but it is very loud.
story: >-
  The walls ring like glass when you touch them. Reach into a hole, and you come out of its twin. The whole
  cave will hear it.
ending: >-
  The ringing dies away. Now you can hear water, a long way down.
theme: crystal
medals: [22, 18, 15]
map: |
  XXJXXXXXGXX
  X....X...3X
  S....1....X
  X..4.....2X
  X2...X....G
  XXXXXXX..XX
  X..3.X....X
  G.........X
  X..4.M...1X
  XXEXXXXXXXX
rules:
  rounds: 22
  open_dice: true
  may_stay: true
  counted_draughts: true
  capture_hurts: true
  look_radius: 1
  extra_hp: 2
