game: monsterchase
name: Thin Ice
description: "The ice cracks behind you: no walk may double back."
theme: snow
medals: [25, 14, 11]
map: |
  XXL....H..XXX
  X....XX...L.X
  P..H.XX.A...W
  ..A......XX..
  ..XX.A.H.XX.S
  X.XX......A.G
  XXXE.H.L..XXX
rules:
  shared_dice: true
  hearts_burn: true
  backtracking: false
