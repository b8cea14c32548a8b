game: monsterchase
name: The Old Oak
description: A wolf never cuts a corner. Keep the tree between you.
theme: forest
medals: [6, 5, 4]
map: |
  XX.....XX
  X.......X
  P..XXX..W
  ...XXX...
  X...X...E
  XX.....XX
rules:
  shared_dice: true
