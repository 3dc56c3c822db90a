# The pieces and the games' words. Each language translates a term one way wherever it appears.
- term: red-general
  box: piece-name
  text: 帥
  except: [帥氣, 好帥, 真帥]
  note: Red and black write each piece with a different character. Most languages need one name for both.
- term: red-advisor
  box: piece-name
  text: 仕
- term: red-elephant
  box: piece-name
  text: 相
  except: [相同, 相信, 相反, 相連, 相鄰, 互相, 真相, 相遇]
- term: red-chariot
  box: piece-name
  text: 俥
- term: red-horse
  box: piece-name
  text: 傌
- term: red-cannon
  box: piece-name
  text: 炮
- term: red-soldier
  box: piece-name
  text: 兵
  except: [士兵, 新兵, 兵器]
- term: black-general
  box: piece-name
  text: 將
  except: [將來, 將會, 即將, 將就]
- term: black-advisor
  box: piece-name
  text: 士
  except: [勇士, 戰士, 士氣, 騎士]
- term: black-elephant
  box: piece-name
  text: 象
  except: [想象, 印象, 對象, 現象]
- term: black-chariot
  box: piece-name
  text: 車
  except: [火車, 汽車, 馬車]
- term: black-horse
  box: piece-name
  text: 馬
  except: [馬上, 馬虎, 馬路]
- term: black-cannon
  box: piece-name
  text: 包
  except: [包括, 包含, 包圍, 包子, 背包, 書包, 麵包]
- term: black-soldier
  box: piece-name
  text: 卒

- argument: piece
  values: [red-general, red-advisor, red-elephant, red-chariot, red-horse, red-cannon, red-soldier,
           black-general, black-advisor, black-elephant, black-chariot, black-horse, black-cannon, black-soldier]

- term: xiangqi
  text: 象棋
  note: Chinese chess.
- term: banqi
  text: 暗棋
  note: Literally "dark chess", played on half the board with the pieces face down.
- term: xiangqi-mahjong
  text: 象棋麻將
  note: A small mahjong played with the 32 pieces.
- term: mahjong
  text: 麻將
- term: camp
  text: 營地
  note: Where a piece that is taken goes for a rest. Nobody is hurt or killed.
- term: draw
  text: 和棋
  note: A game that nobody wins.

- term: river
  text: 河
- term: palace
  text: 九宮
  note: The nine points that a general and his advisors never leave.
- term: check
  text: 將軍
  note: The attack on a general, never the piece itself.
- term: checkmate
  text: 將死
- term: stalemate
  text: 困斃
  note: Not in check, but with no legal move. In xiangqi this loses.
- term: perpetual-check
  text: 長將
- term: perpetual-chase
  text: 長捉
- term: horse-leg
  text: 馬腳
  note: The point beside a horse that it must step through. A piece there blocks it.
- term: elephant-eye
  text: 象眼
  note: The point halfway along an elephant's move. A piece there blocks it.
- term: cannon-screen
  text: 炮架
  note: The one piece that a cannon jumps over to take.

- term: long-chariot
  text: 車直衝
  note: The option that lets a chariot slide any distance.
- term: chain-captures
  text: 連吃
  note: The option that lets a piece take again in the same turn.
- term: dark-captures
  text: 暗吃
  note: The option that lets a piece try to take a face-down one.

- term: set
  text: 牌組
  note: Three pieces that belong together.
- term: pair
  text: 對子
- term: self-draw
  text: 自摸
  note: Winning with a piece that you drew yourself.
- term: wall
  text: 牌堆
  note: The face-down pieces that players draw from.
- term: five-soldiers
  text: 五兵
  note: The option that lets five soldiers of one colour win.
