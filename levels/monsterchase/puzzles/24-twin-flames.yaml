game: monsterchase
name: Twin Flames
description: Two lanterns, and only one order.
theme: marsh
map: |
  .......
  .....X.
  .WXLL.P
  E......
rules:
  shared_dice: true
dice: [[4, 4], [4, 2], [2, 5], [5, 6]]
