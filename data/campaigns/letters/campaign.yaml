format: 2
name: {en: The Eleven Letters, zh-TW: 十一封信}
epilogue:
  en: >-
    Vesper reads it twice, and almost smiles. The throne is given to the bird that nests on Cairn, who is thought to rule
    wisely. You ask for a quieter round, and are told that there is a parcel for the Lost Kingdom.
  zh-TW: 薇絲珀把信讀了兩遍，差點笑了出來。王位最後給了在石塚頭上築巢的小鳥，大家都說牠治國有方。你申請調去清閒一點的路線，得到的答覆是：有個包裹要送到失落王國。
battles:
  turnip-war: {x: 10, y: 83, meant_for: pip}
  hedge-and-pot: {x: 21, y: 88, meant_for: grubb, after: turnip-war}
  squatters: {x: 32, y: 81, meant_for: odda, after: hedge-and-pot}
  high-scaffold: {x: 43, y: 87, meant_for: quill, after: squatters}
  two-by-two: {x: 54, y: 80, meant_for: bramble, after: high-scaffold}
  midsummer-fair: {x: 67, y: 89, meant_for: bramble, after: two-by-two}
  gatecrashers: {x: 66, y: 72, meant_for: bramble, after: two-by-two}
  fast-friends: {x: 79, y: 81, meant_for: bramble, after: [midsummer-fair, gatecrashers]}
  forgers-wood: {x: 86, y: 67, meant_for: snick, after: fast-friends}
  follow-the-herd: {x: 73, y: 52, meant_for: snick, after: forgers-wood, lesson: following}
  sea-of-grass: {x: 58, y: 50, meant_for: tamsin, after: follow-the-herd}
  rival-spires: {x: 45, y: 42, meant_for: cairn, after: sea-of-grass}
  under-the-hill: {x: 43, y: 58, meant_for: cairn, after: sea-of-grass}
  storm-pass: {x: 29, y: 48, meant_for: cairn, after: [rival-spires, under-the-hill]}
  winter-larder: {x: 14, y: 53, meant_for: cairn, after: storm-pass}
  cliffs-of-song: {x: 20, y: 32, meant_for: cairn, after: storm-pass}
  mirror-court: {x: 34, y: 19, meant_for: cairn, after: cliffs-of-song}
  drowned-road: {x: 50, y: 15, meant_for: sigrun, after: mirror-court}
  restless-dead: {x: 65, y: 21, meant_for: sigrun, after: drowned-road}
  twelfth-letter: {x: 84, y: 23, meant_for: sigrun, after: restless-dead}
