name: Shapeshifters
title: the mimics
advice: Read your rivals' faction cards, for they are yours too. Your game is different at every table.
levels:
  - name: First Face
    text: You have the level 1 ability of each seat beside you.
    effects:
      - {effect: borrow, level: 1, from: next}
      - {effect: borrow, level: 1, from: previous, if: rivals >= 2}
  - name: Second Skin
    text: You have the level 2 ability of the seat after you.
    effects: [{effect: borrow, level: 2, from: next}]
  - name: Third Shape
    text: You have the level 3 ability of the seat before you.
    effects: [{effect: borrow, level: 3, from: previous}]
  - name: Mirror
    text: You have the level 4 ability of each rival who has reached it.
    effects: [{effect: borrow, level: 4, if: their magic >= 4}]
  - name: True Form
    text: You score the level 5 ability of the seat after you.
    effects: [{effect: borrow, level: 5, from: next}]
