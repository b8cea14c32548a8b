game: monsterchase
name: The Drowned King
description: Hearts for the stag, distance for the ghost. Never mix them up.
theme: marsh
medals: [24, 18, 11]
map: |
  XXL..HXX..LXX
  X..H..A..H..G
  ...X..H..X...
  P.H..LX.H.A.M
  ...A..X..H...
  X..H..A.H...X
  XXE..H...HLXX
rules:
  shared_dice: true
  hearts_burn: true
