# The credits, keyed by the Chinese source. Machine-written.

# Credits
謝謝你來玩: Thank you for playing
這是一款自由軟體，採用MIT授權。歡迎分享給朋友，也歡迎把它翻譯成你的語言！: This game is free software under the MIT licence. Share it with your friends, or translate it into your own language!
字型: Fonts
<em>Cubic 11</em>，作者ACh-K<br/><em>Galmuri11</em>，作者Lee Minseo<br/>兩套字型都採用SIL Open Font License 1.1授權。: <em>Cubic 11</em> by ACh-K<br/><em>Galmuri11</em> by Lee Minseo<br/>Both are used under the SIL Open Font License 1.1.
象棋的規則: The rules of xiangqi
重複局面依照亞洲象棋聯合會的<em>亞洲棋規</em>判定，參考Eric Wu的英譯本。步數限制來自Club Xiangqi。: Repeated positions are judged by the Asian Xiangqi Federation's <em>Asian Rules</em>, in Eric Wu's English translation. The move limits come from Club Xiangqi.
民間的玩法: Folk games
暗棋和象棋麻將是民間遊戲，這裡採用<em>台灣</em>常見的玩法。每家的規則都有點不同，你家是怎麼玩的呢？: Banqi and xiangqi mahjong are folk games, played here as they often are in <em>Taiwan</em>. Every family has its own rules. What are yours?
關於翻譯: About the translations
遊戲裡的文字和翻譯都是<em>機器寫的</em>，還沒有經過母語使用者檢查。發現怪怪的句子，歡迎幫忙改一改！: The text and its translations are <em>machine-written</em>, and have not been checked by native speakers. If a sentence sounds odd, please help to mend it!
