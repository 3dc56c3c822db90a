# The xiangqi game: its menu items, refused moves, warnings and endings.

- argument: side
  values: [red, black]
- argument: rule
  range: [0, 99]
- id: xiangqi-title
  box: setup-title
  text: 象棋
- id: xiangqi-take-back
  box: pause-item
  text: 悔棋
  note: Undoes the player's last move.
- id: xiangqi-resign
  box: pause-item
  text: 認輸
- id: xiangqi-ask-resign
  box: match-question
  text: 這一局要認輸嗎？
- id: xiangqi-nothing-to-take-back
  box: banner
  text: 你還沒走過棋呢！
  note: Take back was chosen before any move.
- id: xiangqi-check
  box: banner
  text: <em>將軍！</em>
  note: Called by the piece that gives check.
- id: xiangqi-warn-check
  box: banner
  text: 小心，<em>長將</em>會輸喔！真的要走就再按<a/>。
  note: Before a move that repeats checks once too often. A plays it anyway.
- id: xiangqi-warn-chase
  box: banner
  text: 小心，<em>長捉</em>會輸喔！真的要走就再按<a/>。
  note: The same, for chasing one piece.

# Refused moves. The piece in hand speaks, and a cross marks what is in its way
- id: refused-any
  box: banner
  text: 這一步不能走喔。
- id: refused-no-piece
  box: banner
  text: 先選一顆自己的棋子吧。
  note: A was pressed on an empty point.
- id: refused-not-yours
  box: banner
  text: 那是對手的棋子，不能動喔。
- id: refused-blocked
  box: banner
  text: 有棋子擋在路上，我過不去。
- id: refused-into-check
  box: banner
  text: 這樣走，我們會被<em>將軍</em>！
  note: The move would leave one's own general attacked.
- id: refused-still-check
  box: banner
  text: 我們正被<em>將軍</em>，這一步解不了圍！
  note: The move does not answer a check.
- id: refused-generals-face
  box: banner
  text: 帥和將不能<em>面對面</em>喔！
- id: refused-general-palace
  box: banner
  text: 我得坐鎮<em>九宮</em>，不能出去。
  note: The general speaks.
- id: refused-advisor-palace
  box: banner
  text: 我要守著<em>九宮</em>，不能出去。
  note: The advisor speaks.
- id: refused-river
  box: banner
  text: 我不會游泳，不能<em>過河</em>。
  note: The elephant speaks.
- id: refused-eye
  box: banner
  text: <em>象眼</em>被塞住了，過不去！
- id: refused-leg
  box: banner
  text: <em>馬腳</em>被絆住了，跳不過去！
- id: refused-screen
  box: banner
  text: 要剛好隔一個<em>炮架</em>，我才能吃。
  note: The cannon speaks.
- id: refused-retreat
  box: banner
  text: 我只向前，<em>不後退</em>！
  note: The soldier speaks.
- id: refused-sideways
  box: banner
  text: 等我<em>過了河</em>，才能橫著走。
  note: The soldier speaks.

# A move of the wrong shape: each piece tells how it goes
- id: shape-general
  box: banner
  text: 我一次只走<em>一步</em>，直走或橫走。
- id: shape-advisor
  box: banner
  text: 我一次只能<em>斜走一步</em>。
- id: shape-elephant
  box: banner
  text: 我每次都要<em>斜走兩步</em>。
- id: shape-chariot
  box: banner
  text: 我只走<em>直線</em>，不會轉彎。
- id: shape-horse
  box: banner
  text: 我先<em>直走一步</em>，再<em>斜走一步</em>。
- id: shape-cannon
  box: banner
  text: 我只沿著<em>直線</em>走。
- id: shape-soldier
  box: banner
  text: 我一次只走<em>一小步</em>，不能斜走。

# Why the game ended. `side` is the winner, and `rule` a number in the Asian Rules
- id: ended-checkmate
  box: banner
  text: <em>將死</em>！{side, select, red {紅方} other {黑方}}獲勝。
- id: ended-stalemate
  box: banner
  text: <em>困斃</em>！{side, select, red {黑方} other {紅方}}沒有棋可以走了。
- id: ended-perpetual-check
  box: banner
  text: "{side, select, red {黑方} other {紅方}}<em>長將</em>，輸了這一局。<br/>（規則第{rule}條）"
- id: ended-perpetual-chase
  box: banner
  text: "{side, select, red {黑方} other {紅方}}<em>長捉</em>，輸了這一局。<br/>（規則第{rule}條）"
- id: ended-mutual
  box: banner
  text: 雙方都追個不停，<em>和棋</em>。<br/>（規則第{rule}條）
  note: Both sides broke the repetition rules alike.
- id: ended-repetition
  box: banner
  text: 同樣的棋一直重複，<em>和棋</em>。<br/>（規則第{rule}條）
- id: ended-progress
  box: banner
  text: 三十回合都沒有進展，<em>和棋</em>。
  note: Thirty moves each without a capture or a soldier's advance.
- id: ended-effective
  box: banner
  text: 有效的棋滿一百二十回合，<em>和棋</em>。
  note: The limit of 120 moves each, not counting checks and chases.
- id: ended-moves
  box: banner
  text: 下滿三百回合了，<em>和棋</em>。
- id: ended-resignation
  box: banner
  text: "{side, select, red {黑方} other {紅方}}認輸了。謝謝指教！"
