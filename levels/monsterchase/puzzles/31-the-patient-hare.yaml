game: monsterchase
name: The Patient Hare
description: One of these rounds is best spent going nowhere.
theme: orchard
map: |
  ......
  .....P
  X.X.X.
  .W....
  ...ESX
  ......
rules:
  shared_dice: true
dice: [[6, 2, 1], [1, 2, 3], [2, 2, 2], [1, 4, 2]]
