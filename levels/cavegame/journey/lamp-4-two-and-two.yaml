# Two counts together: no single one opens the way to the stair.
#   .  path    X  rock    S  start    E  exit    J  jail    M  the monster's lair
#   G  gem     ^  spikes  P  pit
game: cavegame
name: Two and Two
description: When one number is not enough, lay two side by side.
story: >-
  Stuck? Compare two numbers side by side. If the tiles that they share hold all the traps of one, its other
  tiles are safe.
ending: >-
  You never guessed once. The crystals hum as you pass, as if they approve.
theme: crystal
medals: [18, 14, 11]
map: |
  XXXXJXX^XXX
  X........^X
  S..^......E
  X..^.X^...X
  X....X....X
  XXXGXXGXXXX
  XXXXXXXXM.X
rules:
  rounds: 18
  open_dice: true
  counted_draughts: true
  ability_uses: 0
  extra_hp: 2
