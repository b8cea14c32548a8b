game: monsterchase
name: On Tiptoe
description: Take a 1, and every monster falls one step short.
theme: snow
map: |
  ..PXF..
  ....X..
  X..XXT.
  .......
  ....E..
rules:
  shared_dice: true
charms: {1: hush}
dice: [[3, 1, 5], [6, 1, 2], [5, 6, 4]]
