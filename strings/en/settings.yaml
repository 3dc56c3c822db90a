# The settings, keyed by the Chinese source. Machine-written.
音樂: Music
音效: Sound effects
文字速度: Text speed
棋子樣式: Pieces
語言: Language
我的成績: My scores
清除紀錄: Erase progress
剛剛好: Normal
快: Fast
慢: Slow
漢字: Characters
圖畫: Pictures
勝: Won
負: Lost
平: Drawn
"{game}": "{game}"
"{score}": "{score}"
清除以後就<em>找不回來</em>了。真的要清除嗎？: They <em>cannot come back</em> afterwards. Are you quite sure?
不要，留著: No, keep them
全部清除: Erase everything
都收拾乾淨了。祝您玩得開心！: All tidied away. Do enjoy your fresh start!
這是別的版本存的紀錄，我讀不懂。留著它的話，這次玩的就<em>不能存</em>。: This save is from another version. While we keep it, <em>nothing new is saved</em>.
留著，照樣玩: Keep it and play
棋子聊天: Chatter
愛說話: Lots
說一點: A little
安靜: None
小教練: Coach
我的頭像: My portrait
感謝名單: Credits
我是<em>{piece}</em>。清除的話，我的故事、成績和沒玩完的棋都會不見。: It's me, the <em>{piece}</em>! Erasing takes my story, scores and unfinished games.
從頭開始: Start over
刪除這位玩家: Remove this player
