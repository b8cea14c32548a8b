game: monsterchase
name: Until Cockcrow
description: There is no door here. Last three rounds.
theme: snow
map: |
  ..X..
  .MX.X
  .HXH.
  ....P
rules:
  shared_dice: true
  hearts_burn: true
dice: [[4, 2], [3, 2], [5, 5]]
