game: monsterchase
name: Stepping Stones
description: An arrow carries you over the ford, where no wolf can follow.
theme: river
medals: [9, 8, 6]
map: |
  P...XXX...X
  ..A.XXA..L.
  ....X.X....
  .X..AXX..X.
  ....XXX....
  X.........W
  XE..XXX..XX
rules:
  shared_dice: true
