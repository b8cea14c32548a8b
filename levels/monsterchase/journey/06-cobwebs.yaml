game: monsterchase
name: Cobwebs
description: Spiders are slow, but they go straight over the trees.
theme: orchard
medals: [8, 7, 6]
map: |
  P.........L
  .XX.XX.XX..
  ...........
  .XX.XS.XX..
  ...........
  .XX.XX.XS..
  L....H....E
rules:
  shared_dice: true
  hearts_burn: true
