page.connected: 已連線
page.connecting: 連線中…
page.offline: 連線中斷，正在重試…
page.pending: 傳送中…
page.menu: 選單
page.close: 關閉
page.question: 你的行動
page.table: 桌面
page.kingdoms: 前往各王國
page.regions: 區域
page.show_maps: 顯示地圖
page.fold_maps: 收起地圖
page.your_name: 你的名字
page.welcome: 請入座
page.look_up: 請看大螢幕！
page.awaited: 正在決定
page.away: 離線
page.marked: 已有標記
page.time_left: 剩餘時間
page.not_learnt: （尚未學會）
page.whole_chronicle: 閱讀全部
page.icon.food: 食物
page.icon.ore: 礦石
page.icon.mana: 魔力
page.icon.any: 任選資源
page.icon.token: 印記
page.icon.magic: 魔法
page.icon.tower: 高塔

phone.confirm: 確定
phone.back: 返回
phone.more: 增加{thing}
phone.fewer: 減少{thing}
phone.take_for: 換{thing}
phone.move_from: "{region} 的米寶"
phone.holders: 米寶：{names}。
phone.lying: "{name}（躺下）"
phone.goal: 這一局採用{rules}，說明在選單裡。分數最高的人獲勝。
phone.watching: 觀戰中
phone.waiting: 等待 {names}…
phone.said: 你的回答：{move}
phone.take_back: 更改
phone.sealed: 你的決定已封好
phone.boost: "{name}：要追加嗎？"
phone.rematch_waits: 等 {names} 同意再來一局。
phone.stand_in: 請電腦代打 {name}
phone.deputy: 電腦正在替你代打。
phone.take_over: 我自己來
phone.undo: 復原我的上一步
phone.undone: 已復原一步。
phone.timed_out: 時間到，這一步由電腦代走。
phone.resign: 認輸
phone.give: 付出{resource}
phone.give_back: 把座位還給大螢幕
phone.give_back_words: 你會回到大螢幕繼續玩，這個連結將失效。
phone.gathering: 等待玩家入座
phone.gathering_words: 採用{rules}。大家到齊就開始。
phone.you: 你
phone.here: 已入座
phone.expected: 還沒到
phone.at_screen: 在主機的螢幕前
phone.pick: 選擇{faction}

evening.heading: "{game} · {verdict}"
evening.place: "{place}. {name}（{faction}）：{number} 分"
evening.standings: 今晚戰績
evening.standing: "{games} 局 {wins} 勝 · 共 {number} 分"
evening.rematch_draft: 輪選陣營，再來一局
evening.wants_rematch: 想再來一局：{names}。
