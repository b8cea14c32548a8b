game: monsterchase
name: Lamplight
description: The gate stays shut until the lantern is lit.
theme: snow
medals: [10, 9, 7]
map: |
  XXX...XXX
  X...X..LX
  P..XXX...
  ...XXX..W
  E...X...X
  XX.....XX
rules:
  shared_dice: true
