game: monsterchase
name: Antlers
description: Two stags. You will need everything on the board.
theme: snow
map: |
  ...M....
  P......M
  ..H..H..
  .....X..
  A..X..E.
  ........
rules:
  shared_dice: true
  hearts_burn: true
dice: [[6, 4, 4], [2, 3, 3], [3, 4, 5], [2, 1, 3]]
