game: monsterchase
name: The Rutting Ground
description: A new stag comes every fifth round. Choose its circle, and hurry.
theme: forest
medals: [12, 7, 6]
map: |
  XXL..XXX..OXX
  X..H..A..H..X
  ...XX.H.XX..H
  P.A..H.L..A.S
  .H.XX.H.XX..H
  X..H..A..H..X
  XXE..XXX..OXX
rules:
  shared_dice: true
  hearts_burn: true
