# The texts of source.yaml, machine-written.

- en: My Game
  ja: わたしのゲーム
  ko: 나의 게임
  vi: Trò chơi của tôi
  zh-Hans: 我的游戏
  zh-Hant: 我的遊戲

- en: Press <start/>
  ja: <start/>ではじめる
  ko: <start/> 눌러서 시작
  vi: Nhấn <start/>
  zh-Hans: 按<start/>开始
  zh-Hant: 按<start/>開始

- en: A walk with two friends
  ja: なかよしふたりのおさんぽ
  ko: 두 친구의 산책
  vi: Hai người bạn đi dạo
  zh-Hans: 两个好朋友去散步
  zh-Hant: 兩個好朋友去散步

- en: Pip
  ja: ピップ
  ko: 여우
  vi: Cáo
  zh-Hans: 皮皮
  zh-Hant: 皮皮

- en: Moss
  ja: モス
  ko: 개구리
  vi: Ếch
  zh-Hans: 青青
  zh-Hant: 青青

- en: Good morning! What a <em>fine</em> day for a walk.
  ja: おはよう！おさんぽに<em>ぴったり</em>のてんきだね。
  ko: 안녕! 산책하기 <em>좋은</em> 날이야.
  vi: Chào buổi sáng! Trời <em>đẹp</em> quá, đi dạo thôi.
  zh-Hans: 早上好！今天<em>正适合</em>散步。
  zh-Hant: 早安！今天<em>正適合</em>散步。

- en: Where shall we go?
  ja: どこへいこうか？
  ko: 어디로 갈까?
  vi: Mình đi đâu nhỉ?
  zh-Hans: 我们去哪儿呢？
  zh-Hant: 我們要去哪裡呢？

- en: Up the hill
  ja: おかのうえへ
  ko: 언덕 위로
  vi: Lên đồi
  zh-Hans: 去山坡上
  zh-Hant: 去山坡上

- en: All the way? My legs are short!
  ja: てっぺんまで？ぼく、あしがみじかいのに！
  ko: 꼭대기까지? 나는 다리가 짧은데!
  vi: Lên tận đỉnh à? Chân tớ ngắn lắm!
  zh-Hans: 要爬到山顶？我的腿很短呀！
  zh-Hant: 要爬到山頂？我的腿很短耶！

- en: Down to the pond
  ja: いけのほとりへ
  ko: 연못으로
  vi: Xuống ao
  zh-Hans: 去池塘边
  zh-Hant: 去池塘邊

- en: Lovely! I know every stone there.
  ja: やった！あそこのいしなら、ぜんぶしってるよ。
  ko: 좋아! 거기 돌은 내가 다 알아.
  vi: Tuyệt! Ở đó hòn đá nào tớ cũng biết.
  zh-Hans: 太好了！那里的每块石头我都认识。
  zh-Hant: 太好了！那裡的每顆石頭我都認識。

- en: Then I will carry you.
  ja: じゃあ、おんぶしてあげる。
  ko: 그럼 내가 업어 줄게.
  vi: Vậy tớ sẽ cõng cậu.
  zh-Hans: 那我来背你。
  zh-Hant: 那我來背你。

- en: And off they went.
  ja: こうして、ふたりはでかけました。
  ko: 그렇게 둘은 길을 떠났어요.
  vi: Thế là hai bạn lên đường.
  zh-Hans: 于是，他们出发了。
  zh-Hant: 於是，他們出發了。
