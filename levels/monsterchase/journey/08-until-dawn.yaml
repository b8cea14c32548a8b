game: monsterchase
name: Until Dawn
description: There is no way out tonight. Last eight rounds.
theme: snow
medals: [8, 12, 16]
map: |
  XXX.....XXX
  X....H....W
  ...XX.XX...
  P.HX.A.XH..
  ...XX.XX...
  X....H....S
  XXX.....XXX
rules:
  shared_dice: true
  hearts_burn: true
  rounds: 8
