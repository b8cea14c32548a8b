game: monsterchase
name: Thistledown
description: Shelter first, and then fly.
theme: forest
map: |
  MA..P.
  ......
  .H.X..
  ..E...
  .X.X.W
rules:
  shared_dice: true
  hearts_burn: true
dice: [[2, 4, 6], [3, 4, 4], [1, 5, 6]]
