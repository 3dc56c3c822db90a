# Who made what the cartridge borrows: the fonts and the rules.

- deck: credits
  cards:
    - title: 謝謝你來玩
      text: 這是一款自由軟體，採用MIT授權。歡迎分享給朋友，也歡迎把它翻譯成你的語言！
    - title: 字型
      text: <em>Cubic 11</em>，作者ACh-K<br/><em>Galmuri11</em>，作者Lee Minseo<br/>兩套字型都採用SIL Open Font License 1.1授權。
      note: Keep the names of the fonts, their authors and the licence as they are.
    - title: 象棋的規則
      text: 重複局面依照亞洲象棋聯合會的<em>亞洲棋規</em>判定，參考Eric Wu的英譯本。步數限制來自Club Xiangqi。
    - title: 民間的玩法
      text: 暗棋和象棋麻將是民間遊戲，這裡採用<em>台灣</em>常見的玩法。每家的規則都有點不同，你家是怎麼玩的呢？
    - title: 關於翻譯
      text: 遊戲裡的文字和翻譯都是<em>機器寫的</em>，還沒有經過母語使用者檢查。發現怪怪的句子，歡迎幫忙改一改！
