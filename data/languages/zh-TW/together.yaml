title.together: 連線對戰
together.link: 朋友給的連結
together.join: 加入
together.paste: 貼上並加入
together.bad_link: 這不是完整的邀請連結。請把收到的連結整段複製下來。
together.looking: 正在尋找同一個網路上的牌桌…
together.host: 開一桌
together.a_table: 牌桌
together.nearby: 附近 · {rules} · 還有 {number} 個空位
together.knock: 敲門
together.go: 回到牌桌
together.your_move: 輪到你了
together.your_move_with: 輪到你了，對手：{names}
together.their_move: 等待其他人
together.unreachable: 連不上主機
together.hosted: 你是主持人
together.server: 你加入的伺服器
together.open: 在這裡開桌
together.forget: 永久離開
together.forget_words: 這一桌的連結和你這邊尚未結束的存檔都會刪除。
together.close_words: 牌桌會關閉，所有連結都會失效。這一局會留在「讀取存檔」裡。
together.offline: 連線中斷
together.lost: 和主持人的連線中斷了。
together.trying: 正在重試…
together.retry: 再試一次
together.play_on: 自己玩下去…
together.play_on_yes: 改和電腦玩下去
together.play_on_words: 在你這邊的存檔裡，其他座位都交給電腦。你會永久離開這一桌。
together.wait: 繼續等
together.away: 等待 {name}，對方目前離線。
together.is_away: "{name} 目前離線。"
together.absent: 已離線：{names}。
together.host_gone: 主持人已經離開了。
together.table_gone: 這一局的牌桌已經散了。請到「連線對戰」再開一桌。
together.goes_on: 遊戲仍在進行。
together.no_restart: 這一桌還有其他人。想重來，請先結算，再來一局。
together.early: 你可以先回答。

new.guest: 連線
new.guest_name: 名字（可不填）
new.invite: 邀請
lobby.knocking: 已經敲門了，等待主持人開門…
lobby.rules: 採用{rules}。
lobby.hints: 可以使用提示。
lobby.no_hints: 不提供提示。
lobby.invite: 請每位朋友掃描自己的 QR 碼，或開啟連結。
lobby.full: 大家都到了。
lobby.wait: 等主持人開始遊戲。
lobby.start_now: 不等了，先開始
lobby.start_now_tip: 連結仍然有效；輪到還沒來的人時，遊戲會等候。
lobby.leave: 要離開牌桌嗎？
lobby.leave_words: 保留的話，連結仍然有效，之後可以從「連線對戰」回來。
lobby.keep: 保留牌桌
lobby.close: 關閉牌桌

chair.at_screen: 在這個螢幕前
chair.on_phone: 使用手機
chair.away: 離線
chair.deputy: 電腦代打中
chair.resigned: 已認輸
chair.scan: 掃描後用手機玩
chair.phones: 改用手機玩
chair.take_back: 回到這個螢幕
chair.take_back_words: "{name} 會回到這個螢幕繼續玩，手機上的連結將失效。"
invite.copy: 複製連結
invite.again: 換新連結
invite.again_tip: 舊的連結會失效。
invite.again_words: "{name} 要開啟新連結才能回到座位。換了手機或連結外流時才需要這麼做。"
invite.nearby: 連結只在這個 Wi-Fi 內有效。
invite.no_network: 這台電腦沒有連上網路，連結只能在本機使用。
invite.unencrypted: 連結沒有加密。
watchers.button: 觀戰連結…
watchers.title: 觀戰
watchers.words: 有這個連結的人可以觀戰，但不能操作，也看不到尚未揭曉的出兵。目前有 {number} 人觀戰。
address.button: 公開網址…
address.title: 公開網址
address.words: 遠方的朋友需要透過通道、代理伺服器或私人網路，連到這台電腦的連接埠 {port}。輸入它的網址，連結就會改用這個網址。只在這個 Wi-Fi 內玩的話，請留白。
address.bad: 網址要以 http:// 或 https:// 開頭，而且不能有空格。
knock.title: 有人敲門
knock.someone: 有人
knock.words: "{name} 想加入。"
knock.which: "{name} 想加入。要坐哪個座位？"
knock.let_in: 請進
knock.watch: 讓對方觀戰
knock.turn_away: 婉拒

seats.scan: 掃描 QR 碼就能接下那個座位，之後 QR 碼會消失。
seats.stand_in: 請電腦代打
seats.hand_back: 交還本人
tool.seats: 座位與手機（P）
timer.button: 計時：{time}
timer.title: 每步計時
timer.words: 時間到了，電腦會代走那一步。兩個人在這個螢幕輪流出兵時不計時。
timer.ran_out: "{name}的時間到了，這一步由電腦代走。"
timer.off: 不限時
timer.seconds: "{number} 秒"
request.declined: 有人不同意，遊戲繼續。
ahead.own_tip: 先回答，大家就不用等你。只限這一回合；情況有變或需要挑選時會再問你一次。
result.standings: 今晚戰績
