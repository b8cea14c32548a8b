game: monsterchase
name: One Candle
description: Light first, then leave.
theme: river
map: |
  ......
  X..X.L
  WX...P
  E.....
rules:
  shared_dice: true
dice: [[3, 1], [1, 6], [3, 5]]
