# The abilities of format 1 whose English differs from today's card.
faction.undead.1.text: 每有米寶陣亡或撤退就得 1 印記；若你沒參戰，再得 1 魔力。
faction.halflings.2.text: 你防守時，從進攻方最多的那種資源拿走 1 個。
