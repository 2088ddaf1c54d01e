# The words of the window: menus, the table and the war.
title.name: 史詩小帝國
title.strap: 非官方玩家自製版
title.credit: 原作由 Scott Almes 設計、Gamelyn Games 出版。本版本並非官方作品。
title.continue: 繼續遊戲
title.new: 新遊戲
title.campaign: 戰役
title.lessons: 新手教學
title.puzzles: 殘局
title.daily: 每日對局
title.daily_streak: 每日對局 · 連續 {number} 天
title.saves: 讀取存檔
title.statistics: 戰績
title.manual: 規則
title.settings: 設定
title.mods: 模組
title.about: 關於
title.menu: 選單
title.quit: 離開
title.offer_words: 七堂簡短的教學，大約十分鐘就能學會整個遊戲。
title.offer_yes: 教我玩

button.ok: 確定
button.cancel: 取消
button.close: 關閉（Esc）
button.continue: 繼續
button.next: 下一步
button.save: 儲存
button.folder: 開啟資料夾
button.result: 結果
button.pass: 跳過
button.pass_on: 跳過…
button.stay: 不撤退
button.instead: 改為{action}
button.target: 打擊
button.pair: 兩個都走
button.single: 只走一個
button.betray: 背叛…
button.loyal: 維持同盟

dialog.no_more: 已經到底了。
dialog.bad_file: 無法開啟這局遊戲
dialog.bad_mod: 已略過一個模組
dialog.bad_settings: 無法讀取你的部分設定
dialog.cannot_deal: 無法開始這局遊戲
warning.save: 無法儲存遊戲（{cause}）。
warning.settings: 無法儲存你的設定（{cause}）。
warning.delete: 無法刪除這局遊戲（{cause}）。
warning.export: 無法匯出這局遊戲（{cause}）。
warning.install: 無法安裝這個模組（{cause}）。
warning.too_quick: 按得太快，這一下不算。
warning.folder: 無法開啟資料夾（{cause}）。
warning.copy: 無法複製成績（{cause}）。
crash.title: 發生錯誤
crash.saved: 你的遊戲沒有遺失，按「繼續遊戲」就能接著玩。
crash.report: 錯誤報告存放在：{path}

level.person: 真人
level.random: 隨機
level.easy: 簡單
level.normal: 普通
level.hard: 困難

new.player: 玩家
new.about.easy: 會犯錯的電腦
new.about.normal: 穩紮穩打的電腦
new.about.hard: 會布局、會唬人的電腦
new.add: 新增玩家
new.remove: 移除這位玩家
new.fewest: 一局至少要有 {number} 位玩家。
new.random: 隨機
new.random_words: 遊戲開始時會為這位玩家抽一個陣營。點一下可以瀏覽所有陣營，自己挑選。
new.lost_kingdom: 失落的帝國
new.lost_kingdom_tip: 加入由中立米寶佔據的第三張領土卡，供兩位玩家爭奪。不能結成同盟。
new.practice: 練習：隨時可復原
new.practice_tip: 已揭曉的戰爭和其他人的棋步都能收回。這一局不列入戰績。
new.start: 開始
new.about.random: 隨機行動的電腦
new.bot: 電腦
new.colour: 選擇顏色
new.colour_swap: 如果別人已經選了這個顏色，兩人就互換。
new.drafted: 輪選
new.forbid_standoff: 禁止僵持
new.forbid_standoff_tip: 所有人接連收集資源之後，下一位只要做得到就必須選擇行動，遊戲才不會停滯。
new.options: 更多選項…

opponent.pick: 選擇對手
opponent.standing: "{style} · 等級分 {number}"
opponent.favourite: 拿手陣營：{faction}
opponent.leads: 率領{faction}
opponent.seated: 這位對手已經入座了。

options.title: 更多選項
options.drawn_starter: 抽籤決定先手
options.drawn_starter_tip: 大家依照列出的順序輪流。關閉後由第一位玩家先手。
options.founding_only: 只抽四個基本陣營
options.founding_only_tip: 只從與實體版相同的四個陣營中抽選。五人遊戲會再加一個其他陣營。
options.draft: 輪選陣營
options.draft_tip: 先抽出幾個陣營，還沒有陣營的玩家輪流挑選，順位最後的人先挑。
options.no_hints: 不使用提示
options.no_hints_tip: 遊戲結束前，教練不會給任何建議。
options.rated: 積分對局
options.rated_tip: 勝負會影響等級分。不能看提示，對手回應之後也不能復原。
options.territories: 領土
options.pick_territory: 選擇領土
options.chosen.drawn_starter: 第一位先手
options.chosen.founding_only: 基本陣營
options.chosen.draft: 輪選
options.chosen.no_hints: 無提示
options.chosen.practice: 練習
options.chosen.rated: 積分對局
options.chosen.territories: 自選領土

draft.title: 輪選陣營
draft.picker: 請 {name} 挑選陣營
draft.order: 這一局由 {name} 先手，順位最後的人先挑。
draft.taken: "{name} 已經選走這個陣營。"
draft.unfinished: 每個人都要先選好陣營。
draft.undo: 收回上一個選擇
draft.no_undo: 還沒有玩家選過陣營。
draft.done: 大家都選好了

factions.pick: 選擇陣營
faction.published: 四個基本陣營之一。
faction.designed: 為本版本設計，與實體版的卡牌不同。
faction.locked: 魔法研究到 {number} 級即可獲得。
faction.lent: "{thing}（{faction}）"
faction.borrows: 借用{thing}。
manual.factions: 陣營

pause.title: 暫停
pause.resume: 繼續
pause.save: 存檔或匯出…
pause.export: 匯出給朋友
pause.replay: 重播
pause.seats: 座位與手機…
pause.restart: 重新開始
pause.restart_words: 用同樣的座位和卡牌從頭再玩一次。目前這一局會留在「讀取存檔」裡。
pause.restart_rated: 用同樣的座位和卡牌從頭再玩一次。目前這一局會記為落敗，存檔也不會保留。
pause.home: 主選單
pause.kept: 每走一步都會自動存檔。
pause.sealed: 尚未揭曉的出兵不會存檔，現在離開就得重新出兵。
pause.lesson_kept: 你可以先離開，之後再繼續這一課。

seats.own_work: 這一局必須由你親自玩完。
seats.title: 座位與手機
seats.words: 有人要先離開時，可以請電腦代打，回來再接手。
seats.to_bot: 交給電腦…
seats.to_person: 交給真人

saves.unfinished: 未完成的遊戲
saves.named: 手動存檔
saves.finished: 歷史對局
saves.none: 這裡還沒有存檔。你也可以把遊戲檔拖曳到視窗裡。
saves.open: 開啟
saves.delete: 刪除
saves.delete_warning: 這個存檔將永久刪除。
saves.damaged: 已損毀
saves.turn: 第 {number} 回合
saves.ending: 第 {number} 回合，已觸發終局
saves.name: 為存檔取個名字
saves.unnamed: 未命名存檔
saves.saved: 已儲存
saves.saved_words: 你可以在「讀取存檔」中找到「{name}」。

export.done: 已匯出
export.done_words: "把這個檔案傳給朋友，對方拖曳到遊戲視窗，就能重播每一步或接著玩：\n{name}\n\n檔案位置：{path}"


credits.version: tek {version} 版
credits.game: 原作桌遊由 Scott Almes 設計、Gamelyn Games 出版。喜歡的話，也請支持實體版。
credits.edition: 這是非官方的玩家自製專案，與原作者及出版社無關。程式、文字、圖片和音效都是本專案自行製作的，中文由 AI 模型翻譯。
credits.licences: 授權條款
credits.licences_note: 第一項是本版本的授權，其餘屬於用到的程式庫和字型。條款只有英文原文。
saves.resigned: "{name} 認輸"
under_way.title: 有一局還在進行中
under_way.words: 你先前開始的這一局還沒結束。重新開始會捨棄那一局。
under_way.loss: 那一局會記為落敗。
under_way.file_words: 這個檔案是一局還沒玩完的遊戲的存檔。你可以繼續那一局，或把檔案當作不計入紀錄的副本開啟。
under_way.resume: 繼續那一局
under_way.afresh: 重新開始
under_way.file: 開啟副本

settings.language: 語言
settings.speed: 遊戲速度
settings.text_size: 文字大小
settings.sound_volume: 音效
settings.music_volume: 音樂
settings.muted: 靜音
settings.table_talk: 對手台詞
settings.reduced_motion: 減少動態效果
settings.fullscreen: 全螢幕
settings.keys: "Tab 和方向鍵移動，Enter 選取，Esc 返回。\n1 到 6 行動 · C 收集資源 · S 確定出兵 · Z 復原 · Y 重做 · H 提示\nL 紀錄 · M 靜音 · F1 規則 · F11 全螢幕"
speed.slow: 慢
speed.normal: 普通
speed.fast: 快
speed.instant: 瞬間
text_size.normal: 標準
text_size.large: 大
text_size.largest: 特大

statistics.all: 所有對局
statistics.against: 對手：{level}
statistics.won: "{number} 局 {wins} 勝"
statistics.best: 最高 {number} 分
statistics.none: 還沒玩過
statistics.rating: 等級分
statistics.factions: 陣營
statistics.tables: 規則與對手
statistics.people: 玩家
statistics.note: 戰役、教學、練習和副本不列入計算。
statistics.factions_note: 不靠協助獲勝得一顆星；贏過「普通」或等級分 {second} 以上的對手得兩顆；贏過「困難」或 {third} 以上得三顆。
statistics.tables_note: 對局依場上最強的一般電腦歸類；多位玩家同場時，以成績最好的那一位計算。
statistics.people_note: 玩家以輸入的名字區分。
statistics.only_in_totals: 另有 {number} 局來自舊版本，只留下總計。
statistics.seats: "{number} 人遊戲"
statistics.nameless: 未命名
statistics.no_pairs: 多位玩家在同一台電腦對戰後，彼此的交手紀錄會顯示在這裡。
statistics.met: 交手 {number} 局
statistics.met_tied: 交手 {number} 局，平手 {ties} 局
rating.title: 你的等級分
rating.none: 你還沒有完成任何積分對局。
rating.provisional: 已完成 {number} 局積分對局，目前只是粗估。
rating.settled: 已完成 {number} 局積分對局，最高 {best} 分。
rating.scale: 這個分數以本遊戲的電腦對手為基準，不是和真人比較。遇上等級分相同的對手，你的勝率大約是一半。
rating.no_graph: 打一場實力配對的對局，你的等級分就會和對手們一起畫在這裡。

lessons.start: 開始
lessons.resume: 繼續
lessons.done: 已完成
lessons.step: "{title} · {number} / {most}"
lessons.complete: 完成這一課
lessons.next: 下一課
lessons.next_words: 做得好！下一課：{title}。
lessons.all_done: 你已經學會怎麼玩了，其餘的規則遇到時會再說明。按 H 可以看提示。
lessons.manual: 閱讀規則
lessons.play: 來玩一局

daily.title: 每日對局 · {date}
daily.today: 今天 · {date}
daily.par: "{name} 打出的標準分"
daily.finding_par: "{name} 正在打標準分…"
daily.par_tip: "{name} 坐你的位子玩三局，分數的中位數就是標準分。"
daily.score: 你的分數
daily.first_try: 只有第一局會列入紀錄。不看提示，挑戰標準分吧。
daily.under_way: 你的第一局還沒結束。
daily.missed: 這一天已經過了，不過仍然可以練習。
daily.won: 你以 {number} 分獲勝。
daily.lost: 你以 {number} 分落敗。
daily.at_par: 剛好達到標準分。
daily.over_par: 比標準分高 {number} 分。
daily.under_par: 比標準分低 {number} 分。
daily.par_about: 標準分是高手坐你的位子打出的分數，不看提示達到才算數。
daily.par_helped: 標準分 {number} 分，看了提示不算
daily.par_card: 達到標準分：{number} 分
daily.share_helped: 看了提示
daily.helped: 看了提示，不算達到標準分。
daily.lead: 你率領{faction}，採用{rules}。
daily.play: 開始
daily.practise: 練習
daily.copy: 複製成績
daily.copied: 已複製
daily.nothing_to_copy: 這一天還沒有成績。
daily.wait_for_par: 標準分算好就開始。
daily.share_won: 史詩小帝國每日對局 {date} · 獲勝，{number} 分（標準分 {par}）· 連續 {streak} 天
daily.share_lost: 史詩小帝國每日對局 {date} · 落敗，{number} 分（標準分 {par}）· 連續 {streak} 天
daily.streak: 目前連續 {number} 天
daily.longest: 最長連續 {number} 天
weekday.1: 週一
weekday.2: 週二
weekday.3: 週三
weekday.4: 週四
weekday.5: 週五
weekday.6: 週六
weekday.7: 週日
month.1: "{year} 年 1 月"
month.2: "{year} 年 2 月"
month.3: "{year} 年 3 月"
month.4: "{year} 年 4 月"
month.5: "{year} 年 5 月"
month.6: "{year} 年 6 月"
month.7: "{year} 年 7 月"
month.8: "{year} 年 8 月"
month.9: "{year} 年 9 月"
month.10: "{year} 年 10 月"
month.11: "{year} 年 11 月"
month.12: "{year} 年 12 月"
campaign.begin: 出戰
campaign.again: 再戰一次
campaign.map: 回到地圖
campaign.other: 下一個戰役
campaign.rules: "{rules}"
campaign.closed: 先贏得「{titles}」，才能來到這裡。
campaign.or: 」或「
campaign.win: 贏得這一戰
campaign.needs_win: 贏了這一戰才拿得到星星，第一顆以外的還得不看提示。星星可以分幾次拿。
campaign.helped: "{feat}\n看了提示，沒有星星。"
campaign.in_vain: "{feat}\n已達成，但這次沒有星星。"
campaign.practice: 本局沒有星星
campaign.practice_tip: 練習局和副本都拿不到星星。
campaign.lesson: 這一戰有新的規則。「{title}」這堂教學只要幾分鐘就能學會。
campaign.faulty: 有戰役無法讀取

tool.undo: 復原（Z）
tool.redo: 重做（Y）
tool.hint: 提示（H）
tool.manual: 規則與陣營（F1）
tool.mute: 開關聲音（M）
tool.menu: 選單（Esc）
undo.nothing: 還沒有棋步可以收回。
undo.no_redo: 沒有棋步可以重做。
undo.resigned: 已經認輸，不能復原。
undo.sealed: 戰爭中按下確定後就不能收回。
undo.final: 積分對局和每日對局的結果不能更改。
undo.revealed: 你的上一步之後已有戰爭揭曉，只有練習局才能復原。
undo.other_person: 上一步是別人走的，只有練習局才能復原。
hint.switched_off: 這一局不使用提示。
hint.thinking: 教練思考中…
walkover.words: 不論 {rival} 怎麼出兵，你不花資源就能贏得 {region} 的戰爭。
walkover.brief: 不花資源就能贏得 {region} 的戰爭。
walkover.take: 直接獲勝
walkover.other: 其他出兵…
hint.plan: 接下來的計畫
hint.move: 建議：{move}。

counter.food: 食物
counter.ore: 礦石
counter.mana: 魔力
counter.magic: 魔法

table.actions: 行動
table.tower: 高塔
table.log: 紀錄
table.log_tip: 點一下可以閱讀完整紀錄，或重播這一局（L）。
table.markers: 已放標記 {number} / {most}
table.markers_tip: 有標記的行動誰都不能選。{most} 個標記都放上後就會清空。
table.short: 差 {number}
table.pass_only: 只能跳過
table.can_follow: 可跟隨
table.none_follow: 無人跟隨
table.clear_card: 放滿後換 {name} 先選
table.only_pass: 你仍然可以選它，然後跳過。
table.swap: 你的技能讓你可以改為{action}。
table.tower_points: 分數
table.tower_tip: 蓋到哪一層，就得到旁邊標示的分數。蓋到第 {number} 層會觸發終局。
table.not_begun: 尚未動工
table.points: 分
table.score: 如果現在結束：
table.score_line: "{what}：{number}"
table.town: 食物用來增加米寶，礦石用來蓋高塔，魔力用來研究魔法。每種最多存放 {number} 個。
table.meeples: "{most} 個米寶中有 {number} 個在場上。最後一個上場時會觸發終局。"
table.tokens: 印記：{number} 個。這個陣營的技能會用到。
table.bot: "{name}（{level}電腦）"
table.rival: "{name}（電腦）"
table.chooser: 這個回合由 {name} 選擇行動，其他玩家跟隨。
table.read_faction: "{name}。陣營卡顯示在右側，點一下可以固定。"
table.faction: "{name} · 魔法 {number} / 5"
table.stand_up: 站起來要用掉一次巡邏。點一下選擇，再點一下站起來。
table.nothing_to_lose: 這位對手已經沒有東西可以損失。
table.pick_up: 點選或拖曳，就能移動這個米寶。
table.allies: "{name} 與 {other} 是盟友"
table.war_tip: 雙方正在爭奪 {regions}。
table.ending: 最後一輪：還剩 {number} 個標記
table.ending.one: 最後一輪：再放一個標記就結束
table.last_turn: 遊戲的最後一回合
table.ending_tip: 終局已觸發。{most} 個標記都放上行動卡的那個回合結束後，遊戲就結束。
table.wait: 還沒輪到你。
table.read_first: 請先看上方的說明。
table.not_in_lesson: 教學中不能使用。
table.by_ability: "{thing}：{deed}"
refusal.lesson: 這一課還用不到這一步，請看上方的說明。

log.round: 第 {number} 輪
log.set_up: 開局準備
log.when: 第 {round} 輪，第 {turn} 回合
log.war.strength: "{name} 在 {region} 以 {mine} 比 {theirs} 擊敗 {other}。"
log.war.tie: "{name} 在 {region} 與 {other} 戰成 {mine} 比 {mine}，依平手規則獲勝。"
log.war.peace: "{other} 提出停戰，{name} 卻出兵，在 {region} 獲勝。"
log.war.truce: 雙方都提出停戰，{name} 擋下 {other}，守住 {region}。
log.war.allied: "{name} 與 {other} 在 {region} 停戰，結成同盟。"
log.war.fled: "{name} 有 {number} 個米寶撤退到 {regions}。"
log.war.died: "{name} 有 {number} 個米寶陣亡。"

gist.patrol: 移到相鄰區域
gist.quest: 移到任何區域
gist.quest_away: 移到別張領土卡
gist.quest_borders: 從邊境到邊境
gist.expand_later: 增加一個米寶
gist.build: 第 {number} 層：{price}
gist.research: 魔法 {number} 級：{price}
gist.expand: 第 {number} 個米寶：{price}
gist.trade: 交換資源
gist.complete: 已完成
gist.free: 免費
about.patrol: 將一個米寶移到相鄰的區域。
about.quest: 將一個米寶移到遠方。
about.quest_away: 必須前往另一張領土卡。
about.quest_borders: 起點和終點都必須是邊境，也就是標籤上有羅盤的區域。
about.stand: 或是讓一個躺著的米寶站起來。
about.build: 將高塔加高一層。蓋得越高，得分越多。
about.research: 將魔法提升一級，得到一分和一項新技能。
about.expand: 在你落單的米寶旁增加一個米寶，得到一分。把米寶分散開來，就能收集更多資源。
about.trade: 付出任意數量的一種資源，換取等量的另一種。
about.collect: 從每個有你米寶的區域各拿一個資源。不會放置標記。
about.collect_following: 不跟隨行動，改為收集每個區域的產出。
about.lone_meeple: 只剩一個米寶時，多拿 {number} 個自選資源。
about.passing: 只放標記而不執行，把這個行動佔住。
about.betray: 解除同盟，並爭奪你們共用的區域。之後繼續你的回合。
about.betray_by_moving: 以敵人的身分進入盟友的區域。勝方拿下你們共用的所有區域。

region.name: "{region} · {terrain}"
region.yields.food: 產出食物。
region.yields.ore: 產出礦石。
region.yields.mana: 產出魔力。
region.yields.any: 產出一個自選資源。
region.yields.nothing: 沒有產出。
region.opened: 要有技能才能進入。
region.closed: 誰都不能進入。
region.lies_down: 米寶進入後會躺下，要巡邏一次才能站起來。
region.only_lying_collect: 只有躺著時才能在這裡收集。
region.leave_before_scoring: 這裡的米寶會在計分前離場，完全不列入計算。
region.no_points: 這裡的米寶不計分。
region.points: 獨佔得 {alone} 分，共用則各得 {shared} 分。
region.coast: 位於海岸。
region.border: 邊境：可以當作探險的起點或終點。
region.inland: 不是邊境：探險不能以這裡為起點或終點。
lost.defended: 中立米寶由你的對手防守。
lost.priced: 攻下中立區域需要 {number} 戰力。
lost.no_neutrals: 已經沒有中立米寶。
lost.points: 每佔領一個區域得 {region} 分
lost.points_neutrals: 每個區域 {region} 分，每擊敗一個中立米寶 {number} 分

deed.collect: 收集 {amounts}
deed.collect.nothing: 沒有收集到資源
deed.patrol: 從 {origin} 巡邏到 {region}
deed.quest: 從 {origin} 探險到 {region}
deed.stand: 在 {region} 站起來
deed.build: 蓋好第 {thing} 層
deed.research: 學會 {thing} 級魔法
deed.expand: 在 {region} 擴張
deed.trade: 用 {amounts} 換 {thing}
deed.pass: 跳過
deed.settle: 在 {region} 定居
deed.retreat: 撤退到 {region}

outlook.points: +{number} 分
outlook.points_lost: −{number} 分
outlook.harvest: 之後你的區域會產出 {amounts}
outlook.no_harvest: 之後你的區域不會有產出。
outlook.war: 會與 {name} 開戰！你的戰力最多 {mine}，對方最多 {theirs}。
outlook.conquer: 必須支付 {number} 戰力才能攻下。
outlook.ending: 這一步會觸發終局。
outlook.over: 這一步會結束遊戲。
outlook.last_marker: 遊戲將在這個回合結束。若之後沒有變化：
outlook.wins: "{name} 以 {number} 分獲勝。"
outlook.shared: "{name} 同為 {number} 分，共享勝利。"
outlook.clear_card: 行動卡會放滿，清空後由 {name} 先選。
outlook.followers: "{name} 可以跟隨。"
outlook.no_followers: 沒有人能跟隨。
outlook.standoff: 如果大家都繼續收集，{name} 就必須選擇行動。

deeds.house_rules: 特別規則：{words}
deeds.about: 主動技能：在你的回合、行動之前發動。
deeds.none: 主動技能：你還沒學會。
deeds.meeple: 一個米寶
deeds.spent: 已用過
deeds.spent.turn: 這回合已經發動過了。
deeds.spent.round: 這一輪已經發動過了，行動卡清空後才能再用。
deeds.spent.game: 已經發動過了，整局只能用一次。

prompt.title.take: "{name}：拿取起始資源"
prompt.title.settle: "{name}：定居"
prompt.title.turn: "{name}：輪到你了"
prompt.title.action: "{name}：{action}"
prompt.title.follow: "{name}：跟隨「{action}」或收集資源"
prompt.title.bonus: "{name}：額外的{action}"
prompt.title.gain: "{name}：自選資源"
prompt.title.discard: "{name}：選擇損失"
prompt.title.retreat: "{name}：要撤退嗎？"
prompt.title.target: "{name}：選擇目標"
prompt.title.place: "{name}：東山再起"
prompt.title.conquer: "{name}：征服"
prompt.brief_follow: 跟隨「{action}」？
prompt.take: 任選 {number} 個起始資源。
prompt.settle: 在自己的領土上選一個區域放置米寶。
prompt.turn: 選擇一個行動，或收集資源。
prompt.standoff_ahead: 選擇一個行動；若你也收集資源，{name} 就必須行動。
prompt.last_marker: 再放一個標記，遊戲就結束。每一步都會先顯示誰會獲勝。
prompt.last_marker_alone: 再放一個標記，遊戲就結束。
prompt.last_move: "{move}，遊戲就結束。"
prompt.turn_following: 選擇一個行動。其他人接著跟隨或收集資源。
prompt.passing: 選一個行動放上標記，但不執行。
prompt.gain: 選 {number} 個資源。
prompt.discard: 選 {number} 個要失去的資源。
prompt.conquer: 支付 {number} 戰力。
prompt.place: 任選一個無人的區域放置新米寶。
prompt.place_nearest: 你的米寶都陣亡了。點選亮起的區域東山再起。
prompt.pick_retreat: 點選一個發光的米寶撤退（費用：{price}），留下的會陣亡。
prompt.retreat: 撤退到亮起的區域（費用：{price}），不撤退就會陣亡。
prompt.pick_meeple: 點選一個發光的米寶。
prompt.pick_region: 點選亮起的區域，把米寶移過去。
prompt.pick_region_or_war: 點選亮起的區域。雙劍圖示表示會引發戰爭。
prompt.move_or_stand: 點選要移動的米寶，或點一下讓躺著的米寶站起來。
prompt.deed: 點選亮起的區域，放棄那裡的一個米寶。
prompt.target: 選擇要打擊的對手。每個選項都會顯示對手會失去什麼。
prompt.stand: 點選亮起的區域，讓米寶站起來。
prompt.expand: 點選亮起的區域，放上新的米寶。
prompt.trade: 選擇要付出和換取的資源。
prompt.build: 將高塔加高一層。
prompt.research: 將魔法提升一級。
prompt.thinking: "{name} 思考中…"
prompt.forced: "{name} 沒有別的選擇：{move}。"
prompt.said_ahead: "{name} 已經先說好了。"
prompt.up_next: 接下來由 {name} 決定。
ahead.collect: 我收集
ahead.follow: 我跟隨
ahead.collect_tip: 先替 {name} 說好，輪到時直接收集資源，不用換人操作。只限這一回合；情況有變會再問一次。
ahead.follow_tip: 先替 {name} 說好，輪到時直接跟隨，不用換人操作。只限這一回合；情況有變或需要挑選時會再問一次。
ahead.take_back: "{name} 這一回合已經這麼說了。再點一次可以收回。"
ahead.changed: 你說好之後，情況變了。
prompt.bidding: "{name} 正在調兵遣將…"
prompt.at_war: 戰爭進行中，輪到 {name} 做決定。
prompt.roaming: 點選亮起的區域：沿箭頭是巡邏，其他是探險。

tray.take: 你的市鎮
tray.gain: 自選資源
tray.discard: 選擇損失
tray.pay: 征服
tray.trade: 交易
tray.take.confirm: 拿取
tray.gain.confirm: 拿取
tray.discard.confirm: 捨棄
tray.pay.confirm: 支付
tray.trade.confirm: 交易
tray.give: 付出
tray.take_for: 換取
tray.pick_taken: 接著選擇要換取的資源。
tray.none: 還沒有選取。
tray.held: 你有 {number} 個。
tray.use.food: 用來增加米寶。
tray.use.ore: 用來建造高塔，也能作戰。
tray.use.mana: 用來研究魔法，也是最強的戰力。
tray.after: 之後你會有 {amounts}
tray.suggested: 建議：{amounts}
tray.suggested_tip: 點一下就拿這組穩健的起始資源，也可以在上方自己挑。

betray.title: 要背叛盟友嗎？
betray.war: 背叛 {name} 會引發一場不能停戰的戰爭。敗方在 {regions} 的米寶會陣亡。
betray.no_war: 你和 {name} 沒有共用的區域，所以只會解除同盟。

war.title.invasion: "{region} {terrain}爭奪戰"
war.title.neutral: "{region} {terrain}爭奪戰"
war.title.betrayal: 背叛！
war.stakes.invasion: 敗方在 {regions} 的米寶會陣亡。
war.stakes.neutral: 敗方在 {regions} 的米寶會陣亡。防守方用自己市鎮的資源替中立米寶出兵。
war.stakes.betrayal: 這一戰不能停戰。敗方在 {regions} 的米寶會陣亡。
war.attacker: 進攻方 · {faction}
war.defender: 防守方 · {faction}
war.worth: 每個 {number} 戰力
war.worthless: 沒有戰力
war.for_retreat: 撤退要花 {price} 個
war.worth_and_retreat: "{number} 戰力，撤退花 {price}"
war.no_abilities: 沒有戰爭用的技能。
war.more_abilities: 還有 {number} 項
war.utmost: 最多能出的戰力
war.strength: 戰力
war.strength_limited: 戰力（上限 {number}）
war.strength_tip: 選擇戰力，會自動配出最省資源的組合。
war.weakest: 不能再低了。
war.strongest: 你的戰力不能再高了。
war.sure: 剛好穩贏
war.sure_tip: 用最少的資源，讓對方怎麼出兵都贏不了。
war.sure_boost_tip: 只要揭曉後視需要追加，不論對方怎麼出兵都會贏。
war.sure_refusal: 對方若全力出兵，你沒有穩贏的組合。
war.all_in: 全力出兵
war.all_in_tip: 你最強的組合，不含加了也沒用的資源。
war.all_in_refusal: 你沒有可以出兵的資源。
war.no_such_hand: 辦不到
war.peace: 停戰
war.empty_hand: 空手
war.offer_peace: 提出停戰
war.offers_peace: 提出停戰
war.peace_tip: 停戰不花資源，但只要對方出兵就算輸，對方空手也一樣。
war.peace_note: 雙方都提出停戰，就結成同盟並共用這個區域。只要對方出兵，你就輸了。
war.truce_note: 雙方都提出停戰，防守方就不戰而勝。只要對方出兵，你就輸了。
war.ties: 平手算 {name} 贏。
war.both_pay: 雙方出兵的資源都要付掉，贏家也一樣。
war.calls: 喊話求和！
war.record: 求和 {number} 次，守信 {kept} 次
war.call: 喊話求和（不具約束力）
war.call_tip: 公開表示你不想打。這沒有約束力，但電腦會記得誰說過謊。
war.parley: 想談的話可以先談，接著雙方各自祕密出兵。
war.begin: 開始出兵
war.listening: 先聽聽對手怎麼說。
war.your_bid: "{name}：祕密出兵"
war.pick: 選擇戰力，或逐項挑選資源，再按確定。
war.pick_or_peace: 選擇戰力、逐項挑選資源，或提出停戰，再按確定。
war.seal: 確定
war.seal_peace: 確定停戰
war.seal_tip: 確定後就不能更改（S）
war.peek: 查看盤面
war.peeking: 戰爭還沒打完。
war.return: 回到戰場
war.suspense: 即將揭曉…
war.allied: 雙方都留下，這個區域的產出各拿一份。
war.may_retreat: 敗方還有機會撤退。
war.boost: 追加 {amounts}
war.altered_boost: 揭曉後可以追加 {amounts}，這一戰戰力 +{number}。
war.concede: 不追加
war.boost_words: 你目前落後。追加 {amounts}，戰力就能達到 {number} 並獲勝。
war.odds.bid: "勝率 {wins}%\n建議使用率 {share}%"
war.odds.peace: "對方也停戰 {wins}%\n建議使用率 {share}%"
war.stakes.retreat: 也可以付費撤退。
war.stakes.retreat_each: 每個米寶都可以付費撤退。
war.suggested: 建議的出兵方式
war.suggested_tip: 點選即可採用。教練會變換出兵方式，讓對手猜不透。
part.boost: 揭曉後追加

curtain.bid: 請換 {name} 操作
curtain.bid_words: "{name} 要祕密出兵了，其他人請別看畫面。"
curtain.bid_button: 我是 {name}
curtain.reveal: 雙方都已決定
curtain.reveal_words: 現在大家都可以看了。
curtain.reveal_button: 揭曉

result.turns: 這一局共進行了 {number} 回合。
result.crown: 你贏得了 {name} 的王冠。
result.crown.one: 你贏得了 {name} 的王冠。
result.helped_win: 用了提示或代打，所以拿不到王冠和陣營星星。
result.helped: 這一局用了提示或代打。
result.unfinished: 遊戲尚未結束，現在輪到 {name}。
result.rematch: 再來一局
result.rematch_tip: 座位、顏色和陣營不變，換新的領土卡，另外抽一位先手。
result.retry: 再試一次
result.review: 教練覆盤

tool.first: 跳到開頭（Home）
tool.left: 上一步（左方向鍵）
tool.play: 播放或暫停（P）
tool.right: 下一步（右方向鍵）
tool.last: 跳到結尾（End）

