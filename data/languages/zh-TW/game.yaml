# The words of the game itself: pieces, the log, and the reasons for refusing a move.
# A name or a region may be Latin, so it has a space on each side. Amounts begin with a digit and end in Chinese.
# Peace as a bid is 停戰; a call for peace, which is only talk, is 求和.
language.name: 繁體中文

list.comma: 、
list.and: "{others}、{last}"
list.sentences: "{first}{then}"

resource.food: 食物
resource.ore: 礦石
resource.mana: 魔力
amount.food: "{number} 食物"
amount.ore: "{number} 礦石"
amount.mana: "{number} 魔力"
amount.nothing: 0 資源

action.patrol: 巡邏
action.quest: 探險
action.build: 建築
action.research: 研究
action.expand: 擴張
action.trade: 交易
action.retreat: 撤退
action.collect: 收集資源

terrain.plains: 平原
terrain.mountain: 高山
terrain.forest: 森林
terrain.crags: 峭壁
terrain.ruins: 遺跡
terrain.capital: 首都
terrain.water: 水域

seat.colour1: 白方
seat.colour2: 藍方
seat.colour3: 紫方
seat.colour4: 黑方
seat.colour5: 橙方
seat.neutral: 失落的帝國
seat.namesake: "{name}（{colour}）"

ability.unnamed: "{faction} {number} 級技能"
ability.house_rule: 特別規則
voice.third_person: 你 > 對方

event.take: "{name} 拿取 {amounts}。"
event.settle: "{name} 在 {region} 定居。"
event.clear: 行動卡上的標記清空了。
event.choose: "{name} 選擇「{thing}」。"
event.pass: "{name} 跳過。"
event.collect: "{name} 收集了 {amounts}。"
event.collect.nothing: "{name} 沒有收集到資源。"
event.collect.choice: "{name} 收集 {number} 個自選資源。"
event.gain: "{name} 獲得 {amounts}。"
event.lose: "{name} 失去 {amounts}。"
event.steal: "{name} 從 {other} 手中奪走 {amounts}。"
event.tokens: "{name} 獲得 {number} 個印記。"
event.tokens.spent: "{name} 花掉 {number} 個印記。"
event.patrol: "{name} 的一對米寶從 {origin} 巡邏到 {region}。"
event.patrol.one: "{name} 從 {origin} 巡邏到 {region}。"
event.quest: "{name} 的一對米寶從 {origin} 前往 {region} 探險。"
event.quest.one: "{name} 從 {origin} 前往 {region} 探險。"
event.stand: "{name} 在 {region} 的米寶站了起來。"
event.build: "{name} 花 {amounts}蓋好高塔第 {number} 層。"
event.research: "{name} 花 {amounts}學會 {number} 級魔法。"
event.expand: "{name} 花 {amounts}在 {region} 增加一個米寶。"
event.trade: "{name} 用 {amounts}換得 {thing}。"
event.ability: "{name} 發動「{thing}」。"
event.deed: "{name} 支付 {amounts}。"
event.give_up: "{name} 放棄 {region} 的一個米寶。"
event.level_lost.tower: "{name} 的高塔降到第 {number} 層。"
event.level_lost.magic: "{name} 的魔法降到 {number} 級。"
event.war.invasion: "{name} 在 {region} 向 {other} 發動攻擊！"
event.war.betrayal: "{name} 向 {other} 宣戰！"
event.war.neutral: "{name} 攻擊 {region} 的中立米寶，由 {other} 防守。"
event.call: "{name} 喊話求和。"
event.seal: "{name} 已做好決定。"
event.reveal: "{name} 以 {amounts}出兵：戰力 {number}。"
event.reveal.empty: "{name} 空手上陣：戰力 {number}。"
event.reveal.peace: "{name} 提出停戰。"
event.boost: "{name} 追加 {amounts}：戰力 {number}。"
event.victory.strength: "{name} 戰力較高，贏得戰爭。"
event.victory.tie: "戰力平手，由 {name} 贏得戰爭。"
event.victory.peace: "{name} 贏得戰爭：一方停戰，出兵的一方獲勝。"
event.victory.truce: "{name} 贏得戰爭：雙方都提出停戰，由防守方獲勝。"
event.death: "{name} 在 {region} 失去 {number} 個米寶。"
event.death.neutral: "{region} 的中立米寶陣亡。"
event.retreat: "{name} 花 {amounts}撤退到 {region}。"
event.place: "{name} 在 {region} 東山再起。"
event.conquer: "{name} 花 {amounts}征服了 {region}。"
event.alliance: "{name} 與 {other} 結成同盟。"
event.betrayal: "{name} 背叛了 {other}！"
event.ending.build: "{name} 的高塔封頂，觸發終局。"
event.ending.research: "{name} 精通了魔法，觸發終局。"
event.ending.expand: "{name} 的米寶全數上場，觸發終局。"
event.over: 遊戲結束。

follow.patrol: "{name} 跟隨：一對米寶從 {origin} 到 {region}。"
follow.patrol.one: "{name} 跟隨：從 {origin} 到 {region}。"
follow.quest: "{name} 跟隨：一對米寶從 {origin} 到 {region}。"
follow.quest.one: "{name} 跟隨：從 {origin} 到 {region}。"
follow.stand: "{name} 跟隨：在 {region} 站起來。"
follow.build: "{name} 跟隨：花 {amounts}蓋第 {number} 層。"
follow.research: "{name} 跟隨：花 {amounts}學 {number} 級魔法。"
follow.expand: "{name} 跟隨：花 {amounts}在 {region} 擴張。"
follow.trade: "{name} 跟隨：用 {amounts}換 {thing}。"

move.take: 拿取 {amounts}
move.gain: 拿取 {amounts}
move.discard: 捨棄 {amounts}
move.settle: 在 {region} 定居
move.collect: 收集資源
move.choose: 選擇「{thing}」
move.betray: 背叛 {other}
move.patrol: 從 {origin} 巡邏到 {region}
move.patrol.pair: 帶一對米寶從 {origin} 巡邏到 {region}
move.patrol.war: 從 {origin} 巡邏到 {region}，並背叛盟友
move.quest: 從 {origin} 前往 {region} 探險
move.quest.pair: 帶一對米寶從 {origin} 前往 {region} 探險
move.quest.war: 從 {origin} 前往 {region} 探險，並背叛盟友
move.stand: 讓 {region} 的米寶站起來
move.build: 建築
move.research: 研究
move.expand: 在 {region} 擴張
move.trade: 用 {amounts}換{thing}
move.pass: 跳過
move.bid: 以 {amounts}出兵
move.bid.empty: 空手上陣
move.peace: 提出停戰
move.boost: 追加
move.retreat: 從 {origin} 撤退到 {region}
move.place: 在 {region} 東山再起
move.pay: 支付 {amounts}
move.deed: 發動第 {number} 項技能
move.deed.meeple: 發動第 {number} 項技能，並放棄 {region} 的一個米寶
move.named_deed: 發動「{thing}」
move.named_deed.meeple: 發動「{thing}」，並放棄 {region} 的一個米寶
move.target: 以 {other} 為目標

part.food: "{number} 食物"
part.ore: "{number} 礦石"
part.mana: "{number} 魔力"
part.limit: 上限 {number}
part.abilities: "{number} 項技能"
part.meeples: "{number} 個米寶"
part.magic: 魔法 {number} 級
part.tower: 高塔 {number} 層
part.capitals: 首都
part.lost_regions: "{number} 個失落區域"
part.neutrals: 擊敗 {number} 個中立米寶
part.idle: "{number} 個米寶在遺跡"

result.wins: "{name} 獲勝！"
result.shared: "{name} 共享勝利！"
result.tie.tower: 分數相同，由高塔較高者獲勝。
result.tie.meeples: 分數相同，由米寶較多者獲勝。
result.tie.magic: 分數相同，由魔法較高者獲勝。
result.tie.resources: 分數相同，由資源較多者獲勝。

refusal.unreadable: 沒有這種走法。
refusal.misspelt: 沒有這種走法。是不是「{word}」？
refusal.unreadable_form: 這一步請寫成「{example}」的形式。
refusal.call: "{number} 號玩家現在不能求和。只有允許停戰時，雙方才能在出兵前各求和一次。"
refusal.not_allowed: 現在不能這麼做。
refusal.phase.take: 請先拿取起始資源。
refusal.phase.settle: 請先讓米寶在自己的領土定居。
refusal.phase.turn: 回合開始時要先選擇行動。
refusal.phase.action: 你選了「{action}」，請先執行。
refusal.phase.follow: 請跟隨「{action}」，或收集資源。
refusal.phase.bonus: 請執行額外的「{action}」，或跳過。
refusal.phase.gain: 請先選擇要獲得的資源。
refusal.phase.discard: 請先選擇要失去的資源。
refusal.phase.target: 請先選擇目標對手。
refusal.phase.bid: 戰爭進行中，請出兵。
refusal.phase.boost: 請追加，或跳過。
refusal.phase.retreat: 請撤退，或跳過。
refusal.phase.place: 請先在無人的區域放一個米寶。
refusal.phase.conquer: 請先支付征服的費用。
refusal.phase.over: 遊戲已經結束。
refusal.no_region: 沒有 {region} 這個區域。
refusal.closed: 誰都不能進入 {region}。
refusal.other_action: 現在的行動是「{action}」。
refusal.nowhere_to_go: 你的米寶都無處可去。
refusal.all_lying: 你的米寶都躺著。巡邏可以讓一個站起來。
refusal.nothing_to_trade: 你沒有資源可以付出，或是放不下換來的資源。
refusal.no_lone_meeple: 要有一個區域恰好有你的一個米寶，而且還有空位。請先巡邏或探險。
refusal.take_exactly: 請剛好拿 {number} 個。
refusal.discard_exactly: 請剛好捨棄 {number} 個。
refusal.no_room: 市鎮裡每種資源最多放 {number} 個。
refusal.settle_at_home: 請在自己的領土定居。
refusal.marked: 「{action}」已有標記，要等行動卡清空才能再選。
refusal.chooser_cannot_collect: 自己的回合一定要選擇行動。對手的回合才能收集資源。
refusal.collect_nothing: 現在收集不會增加任何資源。
refusal.standoff: 大家上一回合都收集了資源，這回合你必須選擇行動。
refusal.only_followers_collect: 只有輪到跟隨的玩家可以收集資源。
refusal.follow_or_collect: 請跟隨「{action}」，或收集資源。
refusal.must_perform: 你可以執行「{action}」，所以不能跳過。
refusal.betray_by_moving: 要背叛盟友，請移動到對方的區域並宣戰。
refusal.betrayal_wipes_out: 只要任一方的米寶全都在共用的區域裡，就不能背叛。
refusal.not_an_ally: 那位玩家不是你的盟友。
refusal.expand_where: 不能在 {region} 擴張。那裡必須恰好有你的一個米寶，而且還有空位。
refusal.not_lying: 你在 {region} 沒有躺著的米寶。
refusal.no_peace_in_betrayal: 背叛引發的戰爭不能停戰。
refusal.no_peace: 使用失落的帝國時不能停戰。
refusal.pay_just_enough: 請支付 {number} 戰力，不要多付用不到的資源。
refusal.retreat_where: 請從戰場撤退到相鄰、而且不會引發戰爭的區域。
refusal.not_empty: "{region} 已經有米寶了。"
refusal.not_nearest: 請在最近的空區域重新開始；那張卡上沒有空區域時，改到其他卡的邊境。
refusal.no_deed: 你沒有第 {number} 項可發動的技能。
refusal.deed_not_ready: 這項技能已經用過，或條件不符。
refusal.deed_takes_meeple: 這項技能要放棄你的一個米寶，但不能是最後一個。
refusal.deed_takes_no_meeple: 這項技能不需要放棄米寶。
refusal.not_a_rival: 請選擇一位對手。
refusal.top.build: 你的高塔已經完工。
refusal.top.research: 你已經學會所有魔法。
refusal.top.expand: 你的米寶已經全數上場。
refusal.short: 你還差 {number} {resource}。
refusal.no_meeple: 你在 {region} 沒有米寶。
refusal.lying: 你在 {region} 的米寶正躺著。要先用巡邏站起來。
refusal.already_there: 米寶已經在那裡了。
refusal.not_adjacent: "{region} 並不相鄰。"
refusal.same_card: 探險必須前往另一張領土卡。
refusal.not_border: 探險必須從邊境到邊境，而 {region} 不在卡的邊緣。
refusal.no_pair: 你在那裡沒有能一起移動的一對米寶。
refusal.own_limit: 你在 {region} 的米寶已達上限。
refusal.crowded: "{region} 已經滿了。"
refusal.last_meeple: 你的最後一個米寶不能發動戰爭。
refusal.whole_people: 有玩家的米寶全都在 {region}，所以不能攻擊那裡。
refusal.too_weak: 攻下 {region} 需要 {number} 戰力。
refusal.war_anyway: 進入 {region} 本來就會引發戰爭，不必加上「war」。
refusal.betray_before_choosing: 背叛盟友要在回合開始時進行，而不是靠移動。
refusal.no_ally_there: "{region} 沒有可以背叛的盟友。"
refusal.no_refuge: 場上要有無人的區域讓敗方東山再起，才能背叛。
refusal.pair_cannot_betray: 成對移動時不能背叛，請只移動一個米寶。
refusal.have_only: 你只有 {number} {resource}。
refusal.give_something: 至少要付出一個資源。
refusal.trade_for_other: 換取的資源不能和付出的相同。
refusal.trade_one_kind: 只能付出一種資源。
refusal.worthless: 你的{resource}沒有戰力，不能用來出兵。
refusal.empty_hand: 請至少用一個資源出兵，或提出停戰。
