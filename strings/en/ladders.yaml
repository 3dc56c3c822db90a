# Machine-written.

我最愛讓小卒往前衝！咦，誰被吃了？: I love to march my soldiers! Oops, who got taken?
呼嚕: Dozy
呼啊……我喜歡在家裡動動象和士。: Yawn… I like to move my elephants and advisors at home.
轉轉: Twirl
看好了！我的馬最愛跳舞。: Watch this! My horses love to dance.
小湯圓: Dumpling
我、我喜歡把包推來推去……: I, I like to roll my cannons about…
老夫子: Scholar
書上說，能將軍就將軍。: "The book says: give check whenever you can."
哈哈爺爺: Jolly
哈哈！我就愛在九宮裡散步。: Ha ha! I do love a stroll round my palace.
轟隆: Rumble
車先走。少說話。: Chariots first. Talk later.
鬍子爺爺: Whiskers
哼，我會往後想好幾步。來吧！: Hmph. I think many moves ahead. Come on, then!
我最愛翻棋子！下一個會是誰？: I love turning pieces over! Who will be next?
呼啊……讓小兵先走吧。: Yawn… let the little soldiers do the walking.
書上說，多走士，準沒錯。: "The book says: put your advisors to work."
哈哈！我的帥最愛親自出門。: Ha ha! My general likes to see for himself.
哼，每翻一顆，我都先想清楚。: Hmph. I think hard before I turn a piece over.
我閉著眼睛挑一張打！: I shut my eyes and pick one to discard!
看好了！能湊牌組的，我都留著。: Watch this! I keep whatever helps make a set.
哼，打過的牌，我都記得。: Hmph. I remember every piece that was discarded.
下一位對手: Next opponent
得到金牌了！: A gold medal!
得到銀牌了！: A silver medal!
讓子: Head start
不讓: None
電腦讓: Computer without
你讓: You without
玩家1讓: Player 1 without
玩家2讓: Player 2 without
一馬: a horse
一車: a chariot
雙車: both chariots
哈哈！蓋著的棋子，我最想吃。: Ha ha! I do love taking a covered piece.
