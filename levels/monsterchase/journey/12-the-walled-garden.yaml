game: monsterchase
name: The Walled Garden
description: Every wall here is on the spiders' side.
theme: orchard
medals: [29, 21, 15]
map: |
  S....A.....S
  .XX.X..X.XX.
  .XL..H...LX.
  ....XXXX....
  .XL..A..HLX.
  .XX.X..X.XX.
  P..H....S..E
rules:
  shared_dice: true
  hearts_burn: true
