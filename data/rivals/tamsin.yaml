# Portrait: A weathered centaur woman with brown skin, a windblown black mane with feathers in it, and a rolled map.
name: {en: Tamsin Farstride, zh-TW: 遠行者譚欣}
short_name: {en: Tamsin, zh-TW: 譚欣}
character:
  en: Leads her herd over every hill. Leave a meadow empty, and it is hers.
  zh-TW: 帶著族人翻過每座山丘。哪片草地空著，哪片就是她的。
faction: centaurs
style: settler
rating: 1157
positions: 50
insight: 90
zeal: 15
lines:
  attack:
    - say:
        en: The herd needs room.
        zh-TW: 族人需要更多地方。
    - to: weaker
      say:
        en: You gave way before. Give way again.
        zh-TW: 你以前讓過路，這次也讓吧。
  defend:
    - say:
        en: There are more of us over the hill.
        zh-TW: 山丘後面還有我們的人。
    - to: stronger
      say:
        en: I know your tracks. This time I am ready.
        zh-TW: 我認得你的足跡，這次我準備好了。
  peace:
    - say:
        en: There is grass enough for two.
        zh-TW: 這裡的草夠我們兩家吃。
    - to: honest
      say:
        en: You have ridden true. Ride with us.
        zh-TW: 你一路都很正直，和我們同行吧。
    - to: liar
      say:
        en: I will share the trail, and watch you on it.
        zh-TW: 路可以一起走，但我會盯著你。
  betray:
    - say:
        en: Our trails part here.
        zh-TW: 我們就在這裡分道揚鑣。
  betrayed:
    - say:
        en: The herd has a long memory.
        zh-TW: 我們一族的記性很好。
  win:
    - say:
        en: From here to the horizon.
        zh-TW: 從這裡到地平線，都是我們的家。
  lose:
    - say:
        en: There is always another valley.
        zh-TW: 總會有下一座山谷的。
    - to: stronger
      say:
        en: You outrun me still. One day, you will not.
        zh-TW: 你還是跑在我前面，但總有一天我會追上。
