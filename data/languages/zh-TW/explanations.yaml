# Each is said once: the first time that it matters.
explain.lost_kingdom: 失落的帝國由中立米寶把守。打敗一個就能佔領它的區域，守住的每個區域多得 {number} 分。
explain.war: 雙方秘密拿資源出兵，戰力高的一方獲勝。
explain.last_round: 進入最後一輪了：行動卡放滿標記，遊戲就結束，能得分就趕快得分。
explain.following: 完整規則下，一個人選了行動，其他人都可以跟著做，或是收集資源。
