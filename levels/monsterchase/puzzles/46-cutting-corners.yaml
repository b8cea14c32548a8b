game: monsterchase
name: Cutting Corners
description: With a 2, your steps may be diagonal.
theme: orchard
map: |
  ......
  W.....
  EX..P.
  F.X...
  ......
rules:
  shared_dice: true
charms: {2: slant}
dice: [[2, 2, 4], [2, 5, 4]]
