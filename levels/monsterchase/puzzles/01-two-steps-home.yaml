game: monsterchase
name: Two Steps Home
description: Two rounds, and every die is in plain sight. Count backward from the door.
theme: orchard
map: |
  ....W
  .....
  .EX..
  ..X.P
rules:
  shared_dice: true
dice: [[1, 2], [2, 4]]
