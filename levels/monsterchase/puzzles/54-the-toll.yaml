game: monsterchase
name: The Toll
description: The troll wants its toll. Pay it in mud.
theme: river
map: |
  .F.....
  ..P...W
  .XX...E
  ..B....
  .....LT
  .......
rules:
  shared_dice: true
dice: [[5, 1, 6, 4], [1, 3, 5, 1], [4, 6, 5, 3], [1, 4, 3, 6]]
