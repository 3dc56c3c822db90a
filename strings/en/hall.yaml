暗棋規則: Banqi rules
翻開棋子，看看是誰躲在下面！: Turn a piece over and see who is hiding there!
象棋規則: Xiangqi rules
帶著你的隊伍過河，來一場鬥智吧！: Lead your team across the river in a match of wits!
麻將規則: Mahjong rules
四個人一起玩，看誰先湊好五顆棋子！: Four can play. Who will match five pieces first?
感謝名單: Credits
字型和規則是從哪裡來的呢？: Where do the fonts and the rules come from?
<b/>返回: <b/> Back
