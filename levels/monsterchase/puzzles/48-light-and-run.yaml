game: monsterchase
name: Light and Run
description: With a 6, you may dash from wherever you stop.
theme: snow
map: |
  .E.....
  ......P
  ..X.T..
  ..L....
  .M.....
rules:
  shared_dice: true
charms: {6: dash}
dice: [[6, 2, 6], [4, 3, 4]]
