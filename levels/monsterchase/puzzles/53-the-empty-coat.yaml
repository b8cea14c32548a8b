game: monsterchase
name: The Empty Coat
description: Take a 3, and they run to where you were. So does the bog.
theme: marsh
map: |
  .......
  M.X.W..
  P......
  ....X..
  ...X.E.
rules:
  shared_dice: true
charms: {3: [decoy, snare]}
dice: [[2, 3, 3], [2, 2, 3], [6, 6, 6]]
