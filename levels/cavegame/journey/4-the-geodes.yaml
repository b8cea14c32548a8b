# Holes: four round chambers in a chain. A hole is a short cut or a setback, and always loud.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Geodes
description: Four crystal chambers. The holes between them are quick, and very loud.
story: >-
  The walls ring like glass when you touch them. Reach into a hole, and the whole cave knows where you were.
ending: >-
  The ringing dies away. Now you can hear water, a long way down.
theme: crystal
map: |
  XXXXXXXXXXXXXXXX
  XX...1XXXXX...2X
  XS.X.......^X.XX
  XX...XXXXXX...XX
  XXJX.XXXXXX.XXXX
  XXXX........^XXX
  XXXXXXXXXXX.XXXX
  X2.^.XXXXXX...1X
  XX.X........X.XX
  XX...XXXXXX...MX
  XXEXXXXXXXXXXXXX
  XXXXXXXXXXXXXXXX
rules:
  minutes: 14
  overtime_minutes: 3
  capture_hurts: true
