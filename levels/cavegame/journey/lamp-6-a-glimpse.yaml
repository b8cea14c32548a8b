# Abilities and the short look, with all the rest. The lamp is too short to fetch every gem quietly.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   G  gem     ^  spikes  P  pit
game: cavegame
name: A Glimpse
description: The Clairvoyant sees three tiles each way. There is no time to be quiet all the way.
story: >-
  Now use your abilities. A look shows three tiles each way, until the round ends. The lamp is short: which
  gems are worth it?
ending: >-
  You are ready for the Descent. Or go on from here, by an old well whose floor sounds hollow.
theme: cavern
medals: [14, 13, 12]
map: |
  XXXXXXXXXXX
  XXXXGXXXJXX
  S..^.X....E
  X.........X
  X..^......G
  XX.XXXXX..X
  ^.....P...X
  X.....^.^MX
  X.^P.X....X
  X.P..X..^.G
  X^XXGXXXXXX
rules:
  rounds: 14
  open_dice: true
  may_stay: true
  counted_draughts: true
  capture_hurts: true
  look_radius: 3
  extra_hp: 2
