game: monsterchase
name: Two Shadows
description: The die that you take decides which of them gets which.
theme: river
map: |
  ....WX
  ...EX.
  ..W...
  .X.X..
  .XP...
rules:
  shared_dice: true
dice: [[2, 3, 2], [2, 3, 2], [3, 5, 2]]
