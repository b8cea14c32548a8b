# Pits: two long galleries with rungs between them. Whoever goes alone stays down.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   ^  spikes  P  pit     R  restart  1-9  holes (two with the same digit lead to each other)
game: cavegame
name: The Ladder
description: Two galleries, and open shafts between them. Keep a friend within reach.
story: >-
  The miners left in a hurry and covered nothing. A fall is heard all through the mine, by your friends and
  by it.
ending: >-
  You count heads twice, and get the same number both times.
theme: mine
map: |
  XXXXXXXXXXXXXXXXXXX
  XS.....P......P..MX
  XX.XX.XX.XX.XX.XX.X
  XX.XX.XXPXX.XX.XXPX
  XX.XX.XX.XX.XX.XX.X
  XX.P..............X
  XXJXXXXXXXXXXXXXEXX
  XXXXXXXXXXXXXXXXXXX
rules:
  minutes: 16
  overtime_minutes: 4
  capture_hurts: true
