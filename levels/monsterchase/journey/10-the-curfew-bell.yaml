game: monsterchase
name: The Curfew Bell
description: Two lanterns and the gate, in eight rounds. Arrows save time.
theme: orchard
medals: [7, 6, 5]
map: |
  XX.L.....XXX
  P..A.XX.A..G
  ..XX....XX..
  ..XX.A..XX..
  ...A.XX.A..E
  XX.....L.XXX
rules:
  shared_dice: true
  rounds: 8
