game: monsterchase
name: The Island
description: One causeway and four fords. Never let them close them all.
theme: river
medals: [27, 18, 14]
map: |
  P....H......W
  ..AXXX.XXXA..
  ..X.XX.XX.X..
  ..XXAL..AXX.G
  H.XXA..LAXX..
  ..X.XXXXX.X..
  ..AXXXXXXXA..
  X...H.L...E.S
rules:
  shared_dice: true
  hearts_burn: true
