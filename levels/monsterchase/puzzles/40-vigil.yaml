game: monsterchase
name: Vigil
description: Two lanterns, two hunters, five rounds.
theme: forest
map: |
  .......
  .WH.X.E
  X..X...
  ......G
  ..L...X
  P...L..
rules:
  shared_dice: true
  hearts_burn: true
dice: [[3, 1, 6], [3, 3, 6], [2, 3, 1], [6, 4, 4], [6, 3, 2]]
