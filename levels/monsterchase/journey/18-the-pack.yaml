game: monsterchase
name: The Pack
description: Three wolves in the firs. Slip through the gaps that they cannot.
theme: snow
medals: [21, 13, 12]
map: |
  XL..X..HX..LX
  ..A..X.....W.
  .H.X..A..X...
  P.....H.XHA.W
  ...X..A..X...
  ..A..X.....W.
  XE.H...L..HXX
rules:
  shared_dice: true
  hearts_burn: true
