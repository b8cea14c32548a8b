game: monsterchase
name: Stag at Bay
description: It has to pass you if you are to pass it.
theme: marsh
map: |
  ...X..E
  ....X..
  P.X..XM
  ...H...
  .X.....
rules:
  shared_dice: true
  hearts_burn: true
dice: [[3, 3], [6, 3], [5, 1], [1, 6]]
