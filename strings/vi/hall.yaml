暗棋規則: Cờ lật
翻開棋子，看看是誰躲在下面！: Lật quân lên xem ai đang trốn ở dưới nào!
象棋規則: Cờ tướng
帶著你的隊伍過河，來一場鬥智吧！: Dẫn cả đội qua sông và cùng đấu trí nào!
麻將規則: Mạt chược
四個人一起玩，看誰先湊好五顆棋子！: Bốn người cùng chơi. Ai ghép đủ năm quân trước?
感謝名單: Lời cảm ơn
字型和規則是從哪裡來的呢？: Phông chữ và luật chơi đến từ đâu nhỉ?
<b/>返回: <b/> Trở về
