game: monsterchase
name: Hold Your Breath
description: A walk may end where it began.
theme: orchard
map: |
  P.....
  ......
  ..HM.S
  ..XEX.
rules:
  shared_dice: true
  hearts_burn: true
dice: [[2, 5, 2], [3, 4, 1], [5, 6, 2]]
