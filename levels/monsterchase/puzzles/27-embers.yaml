game: monsterchase
name: Embers
description: Each heart burns once. Spend them in the right order.
theme: river
map: |
  PX.H.H
  ......
  ...XEW
  .X....
  .....M
rules:
  shared_dice: true
  hearts_burn: true
dice: [[5, 4, 4], [6, 4, 6], [6, 2, 6], [1, 5, 2]]
