game: monsterchase
name: Tailwind
description: The door is further than your dice, but not by much.
theme: marsh
map: |
  EX....
  XW.XX.
  ..A.P.
  ......
rules:
  shared_dice: true
dice: [[2, 6], [1, 4]]
