# The credits, keyed by the Chinese source. Machine-written.

# Credits
謝謝你來玩: 함께해 줘서 고마워요
這是一款自由軟體，採用MIT授權。歡迎分享給朋友，也歡迎把它翻譯成你的語言！: 이 게임은 MIT 라이선스를 따르는 자유 소프트웨어예요. 친구와 나누고, 다른 언어로 번역해도 좋아요!
字型: 글꼴
<em>Cubic 11</em>，作者ACh-K<br/><em>Galmuri11</em>，作者Lee Minseo<br/>兩套字型都採用SIL Open Font License 1.1授權。: "<em>Cubic 11</em>: ACh-K<br/><em>Galmuri11</em>: Lee Minseo<br/>두 글꼴 모두 SIL Open Font License 1.1에 따라 사용해요."
象棋的規則: 샹치 규칙
重複局面依照亞洲象棋聯合會的<em>亞洲棋規</em>判定，參考Eric Wu的英譯本。步數限制來自Club Xiangqi。: 반복 판정은 아시아 샹치 연맹의 <em>아시아 규칙</em>(Eric Wu 영어 번역)을 따라요. 수 제한은 Club Xiangqi의 규칙이에요.
民間的玩法: 전해 오는 놀이
暗棋和象棋麻將是民間遊戲，這裡採用<em>台灣</em>常見的玩法。每家的規則都有點不同，你家是怎麼玩的呢？: 반치와 샹치 마작은 민속놀이예요. 여기서는 <em>대만</em>에서 흔히 하는 방식을 따랐어요. 집집마다 규칙이 조금씩 달라요.
關於翻譯: 번역에 대하여
遊戲裡的文字和翻譯都是<em>機器寫的</em>，還沒有經過母語使用者檢查。發現怪怪的句子，歡迎幫忙改一改！: 글과 번역은 <em>기계가 쓴 것</em>이고, 원어민의 검토를 받지 않았어요. 어색한 문장이 있으면 함께 고쳐 주세요!
