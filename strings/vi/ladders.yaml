# Machine-written.

我最愛讓小卒往前衝！咦，誰被吃了？: Tớ thích đẩy Tốt lên! Ơ, ai bị ăn rồi?
呼嚕: Khò Khò
呼啊……我喜歡在家裡動動象和士。: Oáp… tớ thích đi Tượng và Sĩ quanh nhà.
轉轉:
  text: Xoay Tít
  short: Xoay
看好了！我的馬最愛跳舞。: Xem này! Mã của tớ mê nhảy múa lắm.
小湯圓: Bánh Ít
我、我喜歡把包推來推去……: T-tớ thích đẩy Pháo đi khắp nơi…
老夫子: Thầy Đồ
書上說，能將軍就將軍。: "Sách dạy rằng: chiếu được là cứ chiếu."
哈哈爺爺: Ông Vui
哈哈！我就愛在九宮裡散步。: Ha ha! Ông thích dạo quanh cung lắm.
轟隆: Ầm Ầm
車先走。少說話。: Xe đi trước. Nói sau.
鬍子爺爺: Ông Râu
哼，我會往後想好幾步。來吧！: Hừm. Ông tính trước nhiều nước lắm. Lại đây!
我最愛翻棋子！下一個會是誰？: Tớ thích lật quân nhất! Ai tiếp theo đây?
呼啊……讓小兵先走吧。: Oáp… cứ để Tốt đi trước nhé.
書上說，多走士，準沒錯。: "Sách dạy rằng: hãy năng dùng Sĩ."
哈哈！我的帥最愛親自出門。: Ha ha! Tướng của ông thích tự ra trận.
哼，每翻一顆，我都先想清楚。: Hừm. Ông nghĩ kỹ rồi mới lật.
我閉著眼睛挑一張打！: Tớ nhắm mắt chọn đại một quân để đánh!
看好了！能湊牌組的，我都留著。: Xem này! Quân nào ghép được bộ ba là tớ giữ.
哼，打過的牌，我都記得。: Hừm. Quân nào đã đánh, ông nhớ hết.
下一位對手: Đối thủ kế tiếp
得到金牌了！: Huy chương vàng!
得到銀牌了！: Huy chương bạc!
讓子: Chấp quân
不讓: Không
電腦讓: Máy chấp
你讓: Bạn chấp
玩家1讓: Người 1 chấp
玩家2讓: Người 2 chấp
一馬: một Mã
一車: một Xe
雙車: hai Xe
哈哈！蓋著的棋子，我最想吃。: Ha ha! Ông thích nhất là ăn quân úp.
