game: monsterchase
name: Eight Legs
description: What stops you does not stop a spider.
theme: orchard
map: |
  ......
  .E....
  .XXX.S
  ...P..
rules:
  shared_dice: true
dice: [[4, 4], [1, 2]]
