# Portrait: An old dwarf woman with grey plaits, stone dust on her cheeks, and a pencil behind her ear.
name: {en: Odda Flintbrow, zh-TW: 燧眉歐妲}
short_name: {en: Odda, zh-TW: 歐妲}
character:
  en: Has eyes only for her tower, and seldom looks down to see what you are doing.
  zh-TW: 眼裡只有她的高塔，很少低頭看你在做什麼。
faction: dwarves
style: builder
rating: 718
positions: 7
insight: 29
zeal: 22
content_with: -1
lines:
  attack:
    - say:
        en: You are standing on my quarry.
        zh-TW: 你站在我的採石場上了。
  defend:
    - say:
        en: Not now. The mortar is wet.
        zh-TW: 現在不行，灰泥還沒乾。
    - to: stronger
      say:
        en: You knocked down my last one, too.
        zh-TW: 我上一座也是被你弄倒的。
  peace:
    - say:
        en: War shakes the scaffolding. Shall we not?
        zh-TW: 打仗會晃到鷹架，別打了吧？
    - to: honest
      say:
        en: Your word bears weight. I will build on it.
        zh-TW: 你的話撐得住，我就拿它當地基。
    - to: liar
      say:
        en: Your last promise had cracks in it.
        zh-TW: 你上次的承諾可是有裂縫的。
  betray:
    - say:
        en: The plans have changed.
        zh-TW: 設計圖改了。
  betrayed:
    - say:
        en: Shoddy work, that promise.
        zh-TW: 那個承諾真是偷工減料。
  win:
    - say:
        en: Fine view from up here.
        zh-TW: 這上面的風景真不錯。
    - to: weaker
      say:
        en: Foundations first, dear. I keep telling you.
        zh-TW: 孩子，先打好地基，我說過很多次了。
  lose:
    - say:
        en: Still, look how straight it is.
        zh-TW: 不過你看，它蓋得多直啊。
