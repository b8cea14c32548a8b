game: monsterchase
name: The Wild Hunt
description: Stag, wolf and ghost ride together.
theme: orchard
map: |
  ..PM.G.
  .A.H..L
  .W.X..E
  .......
  .......
rules:
  shared_dice: true
  hearts_burn: true
dice: [[2, 5, 4, 2], [4, 5, 2, 1], [5, 1, 6, 3], [6, 5, 5, 6]]
