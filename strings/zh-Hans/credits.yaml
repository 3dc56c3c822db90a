# The credits, keyed by the Chinese source. Machine-written.

# Credits
謝謝你來玩: 谢谢你来玩
這是一款自由軟體，採用MIT授權。歡迎分享給朋友，也歡迎把它翻譯成你的語言！: 这是一款自由软件，采用MIT许可证。欢迎分享给朋友，也欢迎把它翻译成你的语言！
字型: 字体
<em>Cubic 11</em>，作者ACh-K<br/><em>Galmuri11</em>，作者Lee Minseo<br/>兩套字型都採用SIL Open Font License 1.1授權。: <em>Cubic 11</em>，作者ACh-K<br/><em>Galmuri11</em>，作者Lee Minseo<br/>两款字体都采用SIL Open Font License 1.1许可证。
象棋的規則: 象棋的规则
重複局面依照亞洲象棋聯合會的<em>亞洲棋規</em>判定，參考Eric Wu的英譯本。步數限制來自Club Xiangqi。: 重复局面依照亚洲象棋联合会的<em>亚洲棋规</em>判定，参考Eric Wu的英译本。步数限制来自Club Xiangqi。
民間的玩法: 民间的玩法
暗棋和象棋麻將是民間遊戲，這裡採用<em>台灣</em>常見的玩法。每家的規則都有點不同，你家是怎麼玩的呢？: 翻翻棋和象棋麻将是民间游戏，这里采用<em>台湾</em>常见的玩法。各家的规则都有点不同，你家是怎么玩的呢？
關於翻譯: 关于翻译
遊戲裡的文字和翻譯都是<em>機器寫的</em>，還沒有經過母語使用者檢查。發現怪怪的句子，歡迎幫忙改一改！: 游戏里的文字和翻译都是<em>机器写的</em>，还没有经过母语人士检查。发现别扭的句子，欢迎帮忙改一改！
