game: monsterchase
name: The Small Die
description: The big die is not always the best one.
theme: river
map: |
  ....P
  .X...
  ..EXX
  ....W
rules:
  shared_dice: true
dice: [[5, 3], [6, 3]]
