game: monsterchase
name: A Charmed Die
description: Two faces wear charms. Take a 2 to step diagonally, or a 3 to leap the hedge.
theme: orchard
medals: [9, 7, 5]
map: |
  P...X...XX
  ..X.X.L...
  ..X.X.XX..
  ......X...
  ..X.X....E
  X...X....W
charms: {2: slant, 3: leap}
rules:
  shared_dice: true
