game: monsterchase
name: Hunting in Pairs
description: The die that you take decides which wolf gets which.
theme: forest
medals: [10, 8, 6]
map: |
  XL...XXX...W
  ...X..H..X..
  ..XX.....XX.
  P...A.XX...E
  ..XX.....XX.
  ...X..H..X..
  XL...XXX...W
rules:
  shared_dice: true
  hearts_burn: true
