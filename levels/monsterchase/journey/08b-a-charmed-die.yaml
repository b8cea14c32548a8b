game: monsterchase
name: A Charmed Die
description: Two faces wear charms. Take a 2 to step diagonally, or a 3 to leap the hedge.
theme: orchard
medals: [9, 7, 5]
map: |
  P...X..L.X
  ..X.X.....
  ..X.X.XX.W
  ..X...X...
  .LX.X.X..E
  X...X....S
charms: {2: slant, 3: leap}
rules:
  shared_dice: true
