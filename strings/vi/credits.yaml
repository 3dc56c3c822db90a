# The credits, keyed by the Chinese source. Machine-written.

# Credits
謝謝你來玩: Cảm ơn bạn đã chơi
這是一款自由軟體，採用MIT授權。歡迎分享給朋友，也歡迎把它翻譯成你的語言！: Trò chơi này là phần mềm tự do theo giấy phép MIT. Hãy chia sẻ với bạn bè, hoặc dịch sang ngôn ngữ của bạn!
字型: Phông chữ
<em>Cubic 11</em>，作者ACh-K<br/><em>Galmuri11</em>，作者Lee Minseo<br/>兩套字型都採用SIL Open Font License 1.1授權。: <em>Cubic 11</em> của ACh-K<br/><em>Galmuri11</em> của Lee Minseo<br/>Cả hai dùng theo giấy phép SIL Open Font License 1.1.
象棋的規則: Luật cờ tướng
重複局面依照亞洲象棋聯合會的<em>亞洲棋規</em>判定，參考Eric Wu的英譯本。步數限制來自Club Xiangqi。: Thế cờ lặp lại được xử theo <em>Luật châu Á</em> của Liên đoàn Cờ tướng châu Á, bản tiếng Anh của Eric Wu. Giới hạn số nước theo Club Xiangqi.
民間的玩法: Trò chơi dân gian
暗棋和象棋麻將是民間遊戲，這裡採用<em>台灣</em>常見的玩法。每家的規則都有點不同，你家是怎麼玩的呢？: Cờ lật và mạt chược cờ tướng là trò chơi dân gian, ở đây theo lối chơi phổ biến tại <em>Đài Loan</em>. Mỗi nhà một luật, nhà bạn chơi thế nào?
關於翻譯: Về bản dịch
遊戲裡的文字和翻譯都是<em>機器寫的</em>，還沒有經過母語使用者檢查。發現怪怪的句子，歡迎幫忙改一改！: Lời thoại và các bản dịch đều <em>do máy viết</em>, chưa được người bản ngữ kiểm tra. Thấy câu nào lạ, bạn giúp sửa nhé!
