game: monsterchase
name: The Wrong Turning
description: Begin by turning your back on the door.
theme: forest
map: |
  .GX..X.
  .PX..XE
  .......
  ...X.WX
  .......
rules:
  shared_dice: true
dice: [[3, 4, 2], [4, 6, 4], [1, 1, 5], [6, 4, 3]]
