mods.how: 模組可以加入陣營、領土、規則、對手、戰役或語言。把模組的資料夾或 zip 檔拖曳到這個視窗就能安裝；要移除，就把模組移出資料夾，再重新載入。
mods.none: 還沒有安裝任何模組。
mods.reload: 重新載入
mods.reload_tip: 改過資料夾的內容後，重新讀取所有模組。
mods.factions: 陣營：{names}。
mods.territories: 領土：{names}。
mods.rules: 規則：{names}。
mods.rivals: 對手：{names}。
mods.campaigns: 戰役：{names}。
mods.languages: 語言：{names}。
mods.skipped: 修正錯誤之後才能使用。
mods.faults: "{number} 個錯誤"
mods.ask: 要安裝這個模組嗎？
mods.ask_words: 安裝「{name}」會先離開這局遊戲。進度會保留，之後仍然使用原本的卡牌。
mods.install: 安裝
mods.installed: 模組已安裝
mods.installed_words: 下一局就能使用「{name}」。
mods.replaced: 舊版本已移到：{path}
mods.refused: 無法安裝這個模組
mods.named: 「{name}」
mods.needs_convert: 轉換舊的編碼之後才能使用。
mods.needs_install: 這個 zip 檔還沒有安裝。
mods.ask_zip: 模組資料夾裡有尚未解壓縮的「{name}」。
mods.ask_replace: 要取代已安裝的模組嗎？
mods.ask_replace_words: 「{name}」和{names}有相同的卡牌，只能使用其中一個。被取代的模組和你的存檔都會保留。
mods.replace: 取代
mods.convert: 轉換
mods.readings: 哪一邊的文字才正確？
mods.readings_words: 這個模組以舊的編碼儲存，有不只一種讀法。選出正確的一邊，就會轉換這個檔案，並保留原始檔案。
mods.readings_file: 第 {number} 個檔案，共 {most} 個：{name}
mods.no_reading: 無法用這種編碼讀取。
mods.neither: 都不對
mods.neither_tip: 不更動這個模組。若要使用，請用編輯器開啟檔案，另存為 UTF-8。
mods.converted: 模組已轉換
mods.converted_words: 原始檔案保留在：{path}
