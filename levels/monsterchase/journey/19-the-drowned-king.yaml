game: monsterchase
name: The Drowned King
description: Hearts for the stag, distance for the ghost. Never mix them up.
theme: marsh
medals: [28, 23, 16]
map: |
  XXL..HXX..LXX
  X..H..A..H..G
  ..XX..H..XX..
  P.XXH.X.H.A.M
  .H.A..X..H...
  X..H..A...H.L
  XXE..H.L.H.XX
rules:
  shared_dice: true
  hearts_burn: true
