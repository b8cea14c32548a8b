game: monsterchase
name: The Drowned King
description: Hearts for the stag, distance for the ghost. Never mix them up.
theme: marsh
medals: [20, 17, 12]
map: |
  XXL..HXX...XX
  X..H..A..HL.G
  ...X..H..X...
  P.H...X.H.A.M
  ...A..X..H...
  X..H..A.H.L.X
  XXE..HL..H.XX
rules:
  shared_dice: true
  hearts_burn: true
