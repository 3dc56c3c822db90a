# Machine-written.

"{wins}勝　{losses}負": "{wins} won {losses} lost"
<a/>開始　<y/>規則　<b/>返回: <a/> Play <y/> Rules <b/> Back
幾個人玩: Players
一個人: One
兩人一手把: Two, one pad
兩人兩手把: Two, two pads
對手強度: Strength
簡單: Easy
普通: Normal
困難: Hard
誰先開始: Who starts
你: You
電腦: Computer
抽籤: Toss a coin
玩家1: Player 1
玩家2: Player 2
開: On
關: Off
上一局還沒玩完喔！: Your last game is still waiting!
接著玩: Carry on
新的一局: New game
"{piece}": "{piece}"
"{seconds}秒": "{seconds} s"
休息一下: Paused
繼續: Continue
提示 <x/>: Hint <x/>
規則: Rules
重新開始: Start again
離開: Leave
這一局不玩了，要從頭來嗎？: Drop this game and start again?
不要，繼續玩: No, play on
你贏了！: You won!
這次輸了，下次加油！: Not this time. Good try!
不分勝負！: It's a draw!
玩家1贏了！: Player 1 won!
玩家2贏了！: Player 2 won!
再玩一次: Play again
看看桌面: See the table
還有一局<em>{game}</em>沒玩完。開始新的一局，它就不見了。: A game of <em>{game}</em> is still unfinished. If you start a new one, it will be gone.
留著上一局: Keep that game
不要了，開新局: Drop it and play
