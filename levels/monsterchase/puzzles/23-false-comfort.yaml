game: monsterchase
name: False Comfort
description: Not every heart is a friend.
theme: snow
map: |
  ..M...
  .....G
  ..H.XP
  ..X...
  E..X..
rules:
  shared_dice: true
  hearts_burn: true
dice: [[4, 1, 2], [3, 4, 4], [4, 1, 2]]
