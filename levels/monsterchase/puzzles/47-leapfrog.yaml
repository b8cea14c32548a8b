game: monsterchase
name: Leapfrog
description: With a 4, neither tree nor troll is in your way.
theme: river
map: |
  ..X...
  P.TX..
  .....E
  ......
  .....V
rules:
  shared_dice: true
charms: {4: leap}
dice: [[4, 4, 3], [5, 3, 4]]
