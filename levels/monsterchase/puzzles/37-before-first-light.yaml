game: monsterchase
name: Before First Light
description: No door, and three of them. Last four rounds.
theme: river
map: |
  G...X..
  ...XX..
  ..XP...
  W....SH
  .......
  ...X.H.
rules:
  shared_dice: true
  hearts_burn: true
dice: [[1, 5, 2, 3], [1, 3, 5, 6], [1, 4, 5, 3], [5, 3, 6, 6]]
