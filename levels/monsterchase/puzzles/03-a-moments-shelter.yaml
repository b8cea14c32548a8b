game: monsterchase
name: A Moment's Shelter
description: Let it come. It can only stare.
theme: snow
map: |
  ...H.
  .....
  .P..M
  ...XE
rules:
  shared_dice: true
  hearts_burn: true
dice: [[3, 4], [4, 1]]
