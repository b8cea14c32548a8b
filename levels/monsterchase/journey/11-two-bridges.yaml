game: monsterchase
name: Two Bridges
description: Draw them onto one bridge, and cross by the other.
theme: river
medals: [23, 15, 13]
map: |
  X..L.XX..H.LX
  ..H......W...
  ....XXX..X...
  P.A..XX.A...G
  ..X...A.H....
  ...H.XX....HW
  XE...XXX...LX
rules:
  shared_dice: true
  hearts_burn: true
