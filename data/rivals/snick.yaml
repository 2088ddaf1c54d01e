# Portrait: A thin yellow-green goblin with huge ears, a gold tooth and a wide grin, winking.
name: {en: Snick Twoface, zh-TW: 雙面史尼克}
short_name: {en: Snick, zh-TW: 史尼克}
character:
  en: Will promise you anything. His fingers are always crossed.
  zh-TW: 什麼都敢答應你，反正他也沒打算做到。
faction: goblins
style: schemer
rating: 1093
positions: 8
insight: 58
zeal: 50
content_with: 2
lines:
  attack:
    - say:
        en: Look behind you!
        zh-TW: 你看後面！
    - to: weaker
      say:
        en: My favourite customer!
        zh-TW: 我最愛的老主顧來了！
  defend:
    - say:
        en: Me? What did I do? Lately?
        zh-TW: 我？我做了什麼？我是說最近。
  peace:
    - say:
        en: Peace, friend. Would this face lie?
        zh-TW: 和平吧，朋友。這張臉像會騙人嗎？
    - to: liar
      say:
        en: "One liar to another: peace?"
        zh-TW: 大家都是騙子，講和吧？
    - to: honest
      say:
        en: You always keep your word. I love that in a person.
        zh-TW: 你總是守信用，我最喜歡這種人了。
  betray:
    - say:
        en: Did I say peace? I meant piece. Of your land.
        zh-TW: 我說的是「和」嗎？我是說你的地「和」我的地都歸我。
  betrayed:
    - say:
        en: Hey! That is my trick!
        zh-TW: 喂！那是我的招數！
  win:
    - say:
        en: Fair and square. Well, square.
        zh-TW: 贏得光明正大。好啦，至少很大。
  lose:
    - say:
        en: Somebody cheated, and better than me.
        zh-TW: 有人作弊，而且比我還厲害。
    - to: stronger
      say:
        en: One day you must show me how you do it.
        zh-TW: 改天你一定要教我你是怎麼弄的。
