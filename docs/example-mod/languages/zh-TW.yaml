faction.reefkin.name: 礁民
faction.reefkin.title: 走私者
faction.reefkin.advice: 登上每位對手的海岸，只在水邊作戰。
faction.reefkin.1.name: 小艇
faction.reefkin.1.text: 可以從海岸巡邏到同一張卡的任何海岸區域。
faction.reefkin.2.name: 私貨
faction.reefkin.2.text: 探險到對手的領土時，從對方最多的那種資源拿走 1 個。
faction.reefkin.3.name: 銷贓
faction.reefkin.3.text: 對手交易時，對方付出的每種資源你各得 1 個。
faction.reefkin.4.name: 伏擊
faction.reefkin.4.text: 在海岸作戰時，戰力 +2。
faction.reefkin.5.name: 藏身處
faction.reefkin.5.text: 除了自己的領土，每張有你米寶的卡 +1 分。
faction.cinderborn.name: 燼裔
faction.hearthfolk.name: 爐火族
territory.atoll: 環礁
rule_set.underdog.name: 哀兵
