game: monsterchase
name: The Scarecrow
description: Take a 1 or a 2. The pack runs to the tile that you left, and a bog opens there.
theme: marsh
medals: [8, 6, 4]
map: |
  XX..L....WX
  X...X......
  P.......X.M
  ...X.......
  X......X..E
  XX...L...TX
charms: {1: [decoy, snare], 2: [decoy, snare]}
rules:
  shared_dice: true
