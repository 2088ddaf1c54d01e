# The rivals, and rated games. What each rival says is in its own file.
fair_match.title: 實力配對
fair_match.first: 對手是 {name} · {rules}
fair_match.next: 對手是 {name} · {rules} · 你的等級分 {number}
fair_match.tip: 和實力相當的對手打一場積分對局。等級分只反映和本遊戲電腦對戰的實力，不代表在真人之間的水準。
duel.first: 你的第一局
duel.name: 你的名字
duel.other: 換個對手…
duel.teach: 先教我玩
duel.how_to_win: 分數最高的人獲勝
duel.way.expand: "每個米寶\n{points} 分"
duel.way.magic: "每級魔法\n{points} 分"
duel.way.tower: "高塔\n最多 {points} 分"
duel.ending: 有人達到 {meeples} 個米寶、魔法 {magic} 級或高塔 {tower} 層，就進入最後一輪。
duel.first_terms: 這一局採用{rules}，可以看提示，也可以復原。
duel.full: 要試試完整規則嗎？
duel.full_words: 你已經上手了。完整規則就是實體版的玩法：每次行動大家都能跟隨，不用久等，還有撤退、遺跡和首都。一堂簡短的教學就能學會跟隨。
duel.full_yes: 直接開始
duel.full_later: 下次再說

rivals.own_rating: 你的等級分是 {number}。等級分只反映和本遊戲電腦對戰的實力，不代表在真人之間的水準。
rivals.crowns: 等級分越高的對手越強。不靠提示打敗對手，就能贏得王冠。
rivals.levels: 一般電腦
rivals.results: 你 {wins} 勝 {losses} 敗。
rivals.pacts: 約好停戰 {number} 次，你守約 {kept} 次。
rivals.pacts.one: 約好停戰 1 次，你守約 {kept} 次。
rivals.friendly_tip: 可以看提示，也可以復原，不影響等級分。

style.builder: 建築師
style.builder.words: 建築師：埋頭採礦，搶著把塔蓋高。
style.scholar: 學者
style.scholar.words: 學者：累積魔力，搶著研究魔法。
style.settler: 拓荒者
style.settler.words: 拓荒者：讓米寶遍布每片土地。
style.warlord: 軍閥
style.warlord.words: 軍閥：到處開戰，從不求和。
style.diplomat: 外交家
style.diplomat.words: 外交家：廣結盟友，而且信守到底。
style.schemer: 陰謀家
style.schemer.words: 陰謀家：先結盟，再背叛。

rated.cannot: 積分對局只能有一位真人玩家，要用內建的對手和規則，也不能是練習。
rated.title: 這是積分對局
rated.note: 這是積分對局。
rated.no_hints: 積分對局不能看提示。
rated.no_undo: 積分對局中，對手回應之後就不能復原。
rated.no_practice: 積分對局結束之前不能拿來練習。
rated.no_hand_over: 積分對局不能中途換人。
rated.offer: 要改成不計分嗎？這一局就再也不會影響等級分。
rated.keep: 維持計分
rated.unrate: 改成不計分
rated.scale: 等級分只反映和本遊戲電腦對戰的實力，不代表在真人之間的水準。
rated.scale_rough: 等級分只反映和本遊戲電腦對戰的實力，不代表在真人之間的水準。前幾局的起伏會比較大。

pause.resign: 認輸
resign.title: 要認輸嗎？
resign.words: 遊戲會立刻結束，並記一敗。
resign.rated: 遊戲會立刻結束並記一敗，等級分也會下降。
resign.play_on: 繼續玩
resign.done: "{name} 認輸了。"
