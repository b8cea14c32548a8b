game: monsterchase
name: Wolf Moon
description: The whole pack is out.
theme: snow
map: |
  ....XH.H
  .X.....P
  W...XA..
  .E...XW.
  ........
  ...X.W..
rules:
  shared_dice: true
  hearts_burn: true
dice: [[2, 5, 5, 5], [4, 3, 1, 4], [2, 6, 5, 2], [3, 1, 6, 6]]
