# The words round the chapters, keyed by the Chinese source. Machine-written.
第{chapter}章: Chương {chapter}
"{game}（簡單）": "{game} (dễ)"
"{game}（普通）": "{game} (vừa)"
"{game}（困難）": "{game} (khó)"
聽故事: Nghe kể chuyện
解一道題: Giải câu đố
上一堂課: Một bài học
尾聲: Đoạn kết
大家都來了: Cả nhà sum vầy
故事說完了，謝謝你！: Hết truyện. Cảm ơn bạn!
小豆: Đậu
芝麻: Vừng
上次那一局還沒下完。要接著下嗎？: Ván lần trước chưa xong. Mình chơi tiếp nhé?
接著上一局: Chơi tiếp ván cũ
這一章從頭來: Chơi lại chương này
平手！只差一點點就贏了！: Hòa rồi! Chỉ chút xíu nữa là thắng!
我們再試一次，好不好？: Mình thử lại lần nữa nhé?
再試一次: Thử lại
先休息一下: Nghỉ một lát
這一關不容易呢。想先看看後面的故事，也可以喔！: Màn này khó đấy. Cháu xem tiếp câu chuyện cũng được!
跳過這一關: Bỏ qua màn này
小豆試了一次又一次。最後，終於……: Đậu thử đi thử lại mãi. Và cuối cùng...
