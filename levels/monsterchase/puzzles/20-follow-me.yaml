game: monsterchase
name: Follow Me
description: Draw them away from where you mean to go.
theme: forest
map: |
  .E..X..
  ..MX.P.
  .......
  ...X...
  G......
rules:
  shared_dice: true
dice: [[3, 4, 6], [1, 1, 6], [6, 3, 1]]
