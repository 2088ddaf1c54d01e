# The cards. Their English is in data/factions, data/rules and data/territories.
faction.humans.name: 人類
faction.humans.title: 商人
faction.humans.advice: 多多交易，留一個米寶在海岸，每次出兵只用一種資源。
faction.humans.1.name: 自由市場
faction.humans.1.text: 行動是研究時，你可以改為交易。
faction.humans.2.name: 討價還價
faction.humans.2.text: 交易時，換取的資源多拿 1 個。
faction.humans.3.name: 精兵操練
faction.humans.3.text: 只用一種資源出兵時，戰力 +2。
faction.humans.4.name: 捕魚船隊
faction.humans.4.text: 收集資源時，若有米寶在海岸，多拿 1 食物。
faction.humans.5.name: 國庫
faction.humans.5.text: 持有至少 5 礦石、至少 3 魔力，各 +1 分。

faction.dwarves.name: 矮人
faction.dwarves.title: 工匠
faction.dwarves.advice: 在高山定居，全力蓋高塔，永遠搶先對手一步。
faction.dwarves.1.name: 公會規費
faction.dwarves.1.text: 對手蓋到與你的高塔同高時，須多付 1 礦石。
faction.dwarves.2.name: 探礦
faction.dwarves.2.text: 巡邏或探險進入高山時，獲得 1 礦石。
faction.dwarves.3.name: 石匠工藝
faction.dwarves.3.text: 建築時少付 1 礦石。
faction.dwarves.4.name: 連夜趕工
faction.dwarves.4.text: 行動是交易時，你可以改為建築。
faction.dwarves.5.name: 曠世傑作
faction.dwarves.5.text: 若你有高塔，且沒有人蓋得比你高，+1 分。

faction.orcs.name: 獸人
faction.orcs.title: 戰士
faction.orcs.advice: 你打勝仗的代價很低。趁對手剛花掉魔力時出手，也別讓外人留在你的領土。
faction.orcs.1.name: 凶猛
faction.orcs.1.text: 戰爭平手時由你獲勝。
faction.orcs.2.name: 戰宴
faction.orcs.2.text: 你的每個食物有 1 戰力。
faction.orcs.3.name: 蠻力
faction.orcs.3.text: 你的戰力 +1，空手也算。
faction.orcs.4.name: 最後的怒吼
faction.orcs.4.text: 揭曉後可以追加 1 魔力，戰力 +2。
faction.orcs.5.name: 要塞
faction.orcs.5.text: 若你的領土上沒有其他玩家的米寶，+2 分。

faction.elves.name: 精靈
faction.elves.title: 法師
faction.elves.advice: 佔滿森林。魔法到 3 級後，什麼都能用魔力支付。
faction.elves.1.name: 煉金術
faction.elves.1.text: 交易時，可以同時付出食物和礦石來換魔力。
faction.elves.2.name: 純粹法術
faction.elves.2.text: 只用魔力出兵時，戰力 +1。
faction.elves.3.name: 造物術
faction.elves.3.text: 支付費用時，不足的食物或礦石可用魔力代替。
faction.elves.4.name: 結界
faction.elves.4.text: 你防守時，進攻方的每個魔力只有 1 戰力。
faction.elves.5.name: 至高學識
faction.elves.5.text: 每有一位魔力比你少的對手，+1 分。

faction.undead.name: 不死族
faction.undead.title: 收割者
faction.undead.advice: 每次死亡都是你的養分，連自己人也不例外。讓別人去打，自己打贏時再喚醒亡者。
faction.undead.1.name: 收割
faction.undead.1.text: 每有米寶陣亡或撤退就得 1 印記；若你沒參戰，再得 1 魔力。
faction.undead.2.name: 陪葬品
faction.undead.2.text: 你有米寶陣亡時，獲得 2 食物。
faction.undead.3.name: 骸骨軍團
faction.undead.3.text: 每個印記讓戰力 +1，最多 +2。
faction.undead.4.name: 亡者復甦
faction.undead.4.text: 贏得戰爭時，可以擴張並少付 2 食物。
faction.undead.5.name: 恐懼
faction.undead.5.text: 若你有印記，每有一位對手就 +1 分，最多 2 分。

faction.lizardfolk.name: 蜥蜴人
faction.lizardfolk.title: 入侵者
faction.lizardfolk.advice: 及早探險，到對手的領土落腳。你在那裡過得比在家鄉更好。
faction.lizardfolk.1.name: 伏擊
faction.lizardfolk.1.text: 在對手的領土上進攻時，戰力 +2。
faction.lizardfolk.2.name: 鳩佔鵲巢
faction.lizardfolk.2.text: 自己的回合在對手領土擴張時，獲得 1 個該區域的資源。
faction.lizardfolk.3.name: 盜獵
faction.lizardfolk.3.text: 收集時若在對手領土佔有至少兩個區域，多拿 1 食物。
faction.lizardfolk.4.name: 潛行
faction.lizardfolk.4.text: 從對手的領土巡邏時，可前往該卡的任何區域。
faction.lizardfolk.5.name: 殖民地
faction.lizardfolk.5.text: 每進駐一位對手的領土 +1 分，最多 2 分。

faction.halflings.name: 半身人
faction.halflings.title: 農夫
faction.halflings.advice: 耕耘平原，遠離戰爭。別人靠礦石做的事，你靠食物就行。
faction.halflings.1.name: 平靜生活
faction.halflings.1.text: 標記清空時，若你這一輪沒有參戰，獲得 1 食物。
faction.halflings.2.name: 過路費
faction.halflings.2.text: 你防守時，從進攻方最多的那種資源拿走 1 個。
faction.halflings.3.name: 以糧代礦
faction.halflings.3.text: 支付費用時，不足的礦石可用食物代替。
faction.halflings.4.name: 樹籬
faction.halflings.4.text: 你防守時，每個食物有 1 戰力。
faction.halflings.5.name: 糧倉滿滿
faction.halflings.5.text: 持有至少 3 食物 +1 分。

faction.goblins.name: 哥布林
faction.goblins.title: 蜂擁大軍
faction.goblins.advice: 便宜地擴張，讓米寶兩兩成對。一對米寶能一起移動、作戰和覓食。
faction.goblins.1.name: 多子多孫
faction.goblins.1.text: 擴張時少付 1 食物。
faction.goblins.2.name: 成雙成對
faction.goblins.2.text: 同一區域的兩個米寶可以一起巡邏或探險。
faction.goblins.3.name: 圍毆
faction.goblins.3.text: 只要你有一對米寶，戰力 +1。
faction.goblins.4.name: 拾荒
faction.goblins.4.text: 收集資源時，每有一對米寶就多拿 1 礦石，最多 2 個。
faction.goblins.5.name: 地洞
faction.goblins.5.text: 每有一對米寶 +1 分，最多 2 分。

faction.satyrs.name: 羊男
faction.satyrs.title: 狂歡者
faction.satyrs.advice: 不停移動來賺取魔力，並多多喊話求和。朋友越多，你越富有。
faction.satyrs.1.name: 流浪癖
faction.satyrs.1.text: 巡邏或探險且未引發戰爭時，獲得 1 魔力。
faction.satyrs.2.name: 狂歡宴
faction.satyrs.2.text: 結成同盟時，獲得 2 魔力。
faction.satyrs.3.name: 舉杯共飲
faction.satyrs.3.text: 盟友或你唯一的對手研究時，你獲得 1 魔力。
faction.satyrs.4.name: 求知之舞
faction.satyrs.4.text: 你選擇探險時，可以改為研究。
faction.satyrs.5.name: 聲名遠播
faction.satyrs.5.text: 米寶遍及至少兩張領土卡 +1 分。

faction.constructs.name: 墨菲特
faction.constructs.title: 岩石之子
faction.constructs.advice: 守住高山。礦石就是你的軍隊、米寶、魔法和高塔。
faction.constructs.1.name: 鐵拳
faction.constructs.1.text: 進攻時，你的每個礦石有 2 戰力。
faction.constructs.2.name: 地道
faction.constructs.2.text: 可以從高山巡邏到任何領土卡上的高山。
faction.constructs.3.name: 鑄造廠
faction.constructs.3.text: 支付費用時，不足的食物或魔力可用礦石代替。
faction.constructs.4.name: 回收
faction.constructs.4.text: 贏得戰爭或征服後，取回用掉的礦石，最多 3 個。
faction.constructs.5.name: 活山脈
faction.constructs.5.text: 佔有高山 +2 分。

faction.valkyries.name: 女武神
faction.valkyries.title: 選魂者
faction.valkyries.advice: 主動求戰，不論輸贏都有收穫。魔法到 3 級後，遭到攻擊也能展翅脫身。
faction.valkyries.1.name: 榮耀
faction.valkyries.1.text: 在自己的回合發動戰爭時，獲得 1 食物。
faction.valkyries.2.name: 御空而行
faction.valkyries.2.text: 你選擇巡邏時，可以改為探險。
faction.valkyries.3.name: 羽翼
faction.valkyries.3.text: 防守戰敗時，一個米寶可以免費撤退。
faction.valkyries.4.name: 戰利品
faction.valkyries.4.text: 贏得戰爭或結成同盟時，獲得 1 個自選資源。
faction.valkyries.5.name: 英雄傳奇
faction.valkyries.5.text: 每有一位勝場比你少的對手，+1 分。

faction.dark-elves.name: 黑暗精靈
faction.dark-elves.title: 陰謀家
faction.dark-elves.advice: 潛伏在森林裡。找個盟友，搬到對方身邊，再靜待時機。
faction.dark-elves.1.name: 夜影草
faction.dark-elves.1.text: 在自己的回合巡邏或探險進入森林時，獲得 1 魔力。
faction.dark-elves.2.name: 袖裡藏刀
faction.dark-elves.2.text: 在森林作戰時戰力 +1；背叛之戰中 +2。
faction.dark-elves.3.name: 扒竊
faction.dark-elves.3.text: 背叛盟友時，從對方最多的那種資源拿走 3 個。
faction.dark-elves.4.name: 暗影小徑
faction.dark-elves.4.text: 可以巡邏到任何領土卡上的森林。
faction.dark-elves.5.name: 恐懼王庭
faction.dark-elves.5.text: 佔領至少兩片森林 +1 分；曾經背叛 +2 分。

faction.merfolk.name: 人魚
faction.merfolk.title: 航海家
faction.merfolk.advice: 沿著海岸發展。水域對你是大道，對別人卻是高牆。
faction.merfolk.1.name: 泅泳
faction.merfolk.1.text: 巡邏可以越過水域，前往沿岸的任何區域。
faction.merfolk.2.name: 繁衍之岸
faction.merfolk.2.text: 可以擴張到與你的米寶相鄰的無人海岸區域。
faction.merfolk.3.name: 珍珠
faction.merfolk.3.text: 收集時若佔有至少兩個海岸區域，多拿 1 個自選資源。
faction.merfolk.4.name: 激流
faction.merfolk.4.text: 在海岸作戰時，戰力 +2。
faction.merfolk.5.name: 海洋王國
faction.merfolk.5.text: 每佔領 2 個海岸區域 +1 分。

faction.centaurs.name: 半人馬
faction.centaurs.title: 騎手
faction.centaurs.advice: 你比誰都更常移動。及早散開，在平原放牧，然後衝鋒。
faction.centaurs.1.name: 奔馳
faction.centaurs.1.text: 若途中沒有敵人，巡邏可以走兩個區域。
faction.centaurs.2.name: 放牧
faction.centaurs.2.text: 巡邏或探險進入平原時，獲得 1 食物。
faction.centaurs.3.name: 逐草而居
faction.centaurs.3.text: 在自己的回合擴張或研究後，可以立刻巡邏。
faction.centaurs.4.name: 衝鋒
faction.centaurs.4.text: 在平原作戰時，戰力 +3。
faction.centaurs.5.name: 遼闊草原
faction.centaurs.5.text: 每佔領一片平原 +1 分，最多 2 分。

faction.shapeshifters.name: 變形人
faction.shapeshifters.title: 模仿者
faction.shapeshifters.advice: 細讀對手的陣營卡，因為那也是你的技能。每一局的玩法都不一樣。
faction.shapeshifters.1.name: 第一形態
faction.shapeshifters.1.text: 你擁有上家與下家的 1 級技能。
faction.shapeshifters.2.name: 第二形態
faction.shapeshifters.2.text: 你擁有下家的 2 級技能。
faction.shapeshifters.3.name: 第三形態
faction.shapeshifters.3.text: 你擁有上家的 3 級技能。
faction.shapeshifters.4.name: 鏡像
faction.shapeshifters.4.text: 對手學會的 4 級技能，你也都擁有。
faction.shapeshifters.5.name: 真身
faction.shapeshifters.5.text: 計分時，套用下家的 5 級技能。

rule_set.original.name: 簡易規則
rule_set.original.summary: 大家輪流選擇行動或收集資源。玩法較簡單，適合 2 到 4 人。
rule_set.rulebook.name: 完整規則
rule_set.rulebook.summary: 實體版的玩法。每次行動大家都能跟隨或收集資源；加入撤退、遺跡、首都，最多 5 人。

territory.amber-vale: 琥珀谷
territory.broken-pass: 斷崖隘口
territory.crown-heath: 王冠荒原
territory.elder-shore: 遠古之濱
territory.greenmarch: 翠綠邊境
territory.gull-point: 海鷗岬
territory.high-seat: 王座高地
territory.iron-coast: 鋼鐵海岸
territory.long-reach: 長灣
territory.mirror-lake: 鏡湖
territory.old-harbour: 舊港
territory.raven-tor: 渡鴉岩
territory.sunken-court: 沉沒王庭
territory.thorn-hollow: 荊棘窪地
territory.twin-bays: 雙子灣
territory.wolf-fjord: 野狼峽灣
