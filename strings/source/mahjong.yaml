# Xiangqi mahjong's table.
- argument: spent
  range: [0, 999]
- argument: digit
  range: [0, 9]
- argument: wall
  range: [0, 32]

# The computers' names.
- list: mahjong-names
  box: mahjong-name
  items:
    - {as: red-general, text: 帥}
    - {as: red-advisor, text: 仕}
    - {as: red-elephant, text: 相}
    - {as: red-chariot, text: 俥}
    - {as: red-horse, text: 傌}
    - {as: red-cannon, text: 炮}
    - {as: red-soldier, text: 兵}
    - {as: black-general, text: 將}
    - {as: black-advisor, text: 士}
    - {as: black-elephant, text: 象}
    - {as: black-chariot, text: 車}
    - {as: black-horse, text: 馬}
    - {as: black-cannon, text: 包}
    - {as: black-soldier, text: 卒}

- list: mahjong-rung-names
  box: mahjong-name
  note: An opponent from the ladder keeps its name at the table.
  items:
    - {speaker: black-soldier, text: 芝麻}
    - {speaker: black-horse, text: 轉轉}
    - {speaker: black-general, text: 鬍子爺}

- id: mahjong-title
  box: setup-title
  text: 麻將
  note: The name of the game, above its set-up.
- id: mahjong-option-claims
  box: setup-label
  text: 吃牌
  note: "An option: take the discard of the player before you to make a set."
- id: mahjong-option-generals
  box: setup-label
  text: 將帥對
  note: "An option: the red and the black general make a pair."
- id: mahjong-option-five
  box: setup-label
  text: 五兵
  note: "An option: five soldiers of one colour win."

- id: mahjong-you
  box: mahjong-own-name
  text: 你
  note: The player's name plate.
- id: mahjong-own-seconds
  box: mahjong-own-seconds
  text: "{spent}秒"
  note: The seconds that the player's turn has taken. There is room for one letter.
- id: mahjong-seconds
  box: mahjong-seconds
  text: "{digit}秒"
  note: The same for a computer.
- id: mahjong-wall
  box: mahjong-wall
  text: 牌堆<em>{wall}</em>
  note: How many pieces are left to draw.
- id: mahjong-collecting
  box: mahjong-waits
  text: 還沒聽牌
  note: The hand is more than one piece from a win.
- id: mahjong-waiting
  box: mahjong-waits
  text: 你在等
  note: Above the pieces that would make the player win.
- id: mahjong-would-wait
  box: mahjong-waits
  text: 打了就等
  note: The same, if the piece under the cursor were discarded.
- id: mahjong-partners
  box: mahjong-waits
  text: 牌組夥伴
  note: Above the two pieces with which the one under the cursor makes a set.
- id: mahjong-set
  box: mahjong-set
  text: 牌組
  note: Under three pieces of the winning hand.
- id: mahjong-pair
  box: mahjong-pair
  text: 對子
  note: Under its other two.
- id: mahjong-five
  box: mahjong-set
  text: 五兵
  note: Under a winning hand of five soldiers.

- id: mahjong-dealing
  box: mahjong-prompt
  text: 發牌囉！
  note: While the pieces are dealt.
- id: mahjong-your-turn
  box: mahjong-prompt
  text: 換你摸牌！
  note: While the player draws a piece.
- id: mahjong-rivals-turn
  box: mahjong-prompt
  text: 輪到<em>{piece}</em>了
  note: "{piece} is the name of the computer whose turn it is."
- id: mahjong-rungs-turn
  box: mahjong-prompt
  text: 對手正在想……
  note: The computer is thinking.
- id: mahjong-hand-over
  box: mahjong-prompt
  text: 大家亮牌！
  note: The hand is over, and everyone shows their pieces.
- id: mahjong-see-result
  box: mahjong-prompt
  text: 按<a/>看結果
  note: The hand is over.
- id: mahjong-ask-choose
  box: mahjong-prompt
  text: 打<em>{piece}</em>嗎？<a/>拿起　<x/>提示
  note: The player chooses a piece to discard. This names the one under the cursor.
- id: mahjong-ask-discard
  box: mahjong-prompt
  text: <a/>打出去　<b/>放回去
  note: The player has picked a piece up.
- id: mahjong-ask-win
  box: mahjong-prompt
  text: <a/><em>胡牌！</em>　<b/>先不要
  note: A discard would make the player win.
- id: mahjong-ask-self-drawn
  box: mahjong-prompt
  text: <a/><em>自摸！</em>　<b/>先不要
  note: The piece just drawn makes the player win.
- id: mahjong-ask-claim
  box: mahjong-prompt
  text: <a/><em>吃牌</em>　<b/>先不要
  note: A discard would complete a set.

- id: mahjong-offer-win
  box: banner
  text: 你等的就是我！快按<a/><em>胡牌</em>！
  note: Said by the discarded piece that the player needs.
- id: mahjong-offer-self-drawn
  box: banner
  text: 五張到齊了！快按<a/><em>自摸</em>！
  note: Said by the drawn piece that completes the hand.
- id: mahjong-offer-claim
  box: banner
  text: 帶我走，就能湊成<em>牌組</em>喔！
  note: Said by a discarded piece that the player may claim.
- id: mahjong-call-claim
  box: banner
  text: 吃！<em>牌組</em>湊好囉！
  note: Said by whoever claims a discard.
- id: mahjong-call-win
  box: banner
  text: 就等這一張！<em>胡了！</em>
  note: Said by whoever wins on a discard.
- id: mahjong-call-self-drawn
  box: banner
  text: 手氣真好！<em>自摸！</em>
  note: Said by whoever draws their winning piece.
- id: mahjong-refused-open-set
  box: banner
  text: 亮出來的<em>牌組</em>不能再拆開喔！選右邊的牌吧。
  note: Said by a piece of a claimed set that the player tries to discard.
- id: mahjong-hint-discard
  box: banner
  text: 別的牌比較好湊。把我打出去吧！
  note: A hint, said by the piece that it is best to discard.
- id: mahjong-hint-ready
  box: banner
  text: 把我打出去，就<em>只差一張</em>了！
  note: The same, if one more piece would then win.
- id: mahjong-hint-alone
  box: banner
  text: 我在你手上<em>沒有夥伴</em>。把我打出去吧！
  note: The same, if no other piece of the hand belongs to its set.
- id: mahjong-hint-win
  box: banner
  text: 別客氣，現在就能贏了！
  note: "A hint: take the win."
- id: mahjong-hint-claim
  box: banner
  text: 帶我走吧！湊成<em>牌組</em>，就更快贏。
  note: "A hint, said by the discard: claim it."
- id: mahjong-hint-pass
  box: banner
  text: 這次先別吃。現在這副牌，一樣有機會！
  note: "A hint, said by the discard: do not claim it."
- id: mahjong-won-self-drawn
  box: banner
  text: 你自己摸到最後一張，<em>自摸</em>！
  note: Why the player won.
- id: mahjong-won-on-discard
  box: banner
  text: "{piece}打出你等的牌，<em>你胡牌了</em>！"
  note: Why the player won. {piece} is the name of a computer.
- id: mahjong-lost-self-drawn
  box: banner
  text: "{piece}手氣真好，<em>自摸</em>了。"
  note: Why the computer named {piece} won.
- id: mahjong-lost-on-discard
  box: banner
  text: "{piece}等到別人的牌，<em>胡牌</em>了。"
  note: The computer named {piece} won on another computer's discard.
- id: mahjong-lost-on-own-discard
  box: banner
  text: 你打的那張，讓{piece}<em>胡牌</em>了。
  note: The computer named {piece} won on the player's discard. No blame.
- id: mahjong-empty-wall
  box: banner
  text: <em>牌堆</em>摸完了，這局不分輸贏。
  note: Why nobody won.
