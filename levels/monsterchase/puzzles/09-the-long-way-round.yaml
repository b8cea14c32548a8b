game: monsterchase
name: The Long Way Round
description: Sometimes the way home leads away from it.
theme: marsh
map: |
  ......
  .X...X
  PXX.X.
  ....WE
rules:
  shared_dice: true
dice: [[3, 5], [4, 5], [4, 5]]
