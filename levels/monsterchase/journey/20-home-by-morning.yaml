game: monsterchase
name: Home by Morning
description: All four are out. Light the way, and cross the last bridge.
theme: river
medals: [23, 15, 10]
map: |
  L..H.XX..H..G
  ..A....H.A...
  .X..HXXX..X.L
  P..A..XX.H..S
  ..X.H.XX..A.H
  .H......H..XW
  ..A.HXX.L.H..
  XE..XXXX..H.M
rules:
  shared_dice: true
  hearts_burn: true
ending: The last lantern burns behind you, and the sun is rising. You are home.
