game: monsterchase
name: Last Embers
description: Four hearts must last twelve rounds. Burn one only when you must.
theme: snow
medals: [18, 27, 36]
map: |
  XXX..H..XXXX
  X...XX....WX
  ..H.XX.A.H..
  P.A....XX..S
  ....H..XX...
  X..XX...A.GX
  XXXXX....XXX
rules:
  shared_dice: true
  hearts_burn: true
  rounds: 12
