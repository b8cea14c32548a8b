# Feeling, a gem and the lamp. The monster is walled in.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   G  gem     ^  spikes  P  pit
game: cavegame
name: First Light
description: Fetch the gem, and reach the stair while the lamp still burns.
story: >-
  Feel your way east, and end a move on the gem to pick it up. Everyone must reach the stair before the lamp
  burns down.
ending: >-
  Something scratches behind the wall. The stair leads down, and you take it.
theme: cavern
medals: [12, 9, 5]
map: |
  XXXXXGXXXX
  XXX....XXX
  S...X....E
  XXX...XXXX
  XXXXJXXM.X
rules:
  rounds: 12
  ability_uses: 0
