game: monsterchase
name: Second Chances
description: You have three lives. A monster that takes one goes back to where it began.
theme: orchard
medals: [16, 12, 8]
map: |
  XX.....L.XX
  P...X.....M
  ..X...H.X..
  ....X......
  X.H....X..E
  XXX......XX
rules:
  shared_dice: true
  hearts_burn: true
  lives: 3
