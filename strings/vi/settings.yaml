# The settings, keyed by the Chinese source. Machine-written.
音樂: Nhạc
音效: Hiệu ứng
文字速度: Tốc độ chữ
棋子樣式: Kiểu quân
語言: Ngôn ngữ
我的成績: Thành tích
清除紀錄: Xóa dữ liệu
剛剛好: Vừa
快: Nhanh
慢: Chậm
漢字: Chữ Hán
圖畫: Hình vẽ
勝: Thắng
負: Thua
平: Hòa
"{game}": "{game}"
"{score}": "{score}"
清除以後就<em>找不回來</em>了。真的要清除嗎？: Xóa rồi thì <em>không lấy lại được</em>. Bạn chắc chứ?
不要，留著: Không, giữ lại
全部清除: Xóa hết
都收拾乾淨了。祝您玩得開心！: Đã dọn sạch cả rồi. Chúc bạn chơi vui!
這是別的版本存的紀錄，我讀不懂。留著它的話，這次玩的就<em>不能存</em>。: Bản lưu này của phiên bản khác. Giữ nó thì hôm nay <em>không lưu được</em>.
留著，照樣玩: Giữ lại và chơi
棋子聊天: Trò chuyện
愛說話: Nhiều
說一點: Một chút
安靜: Im lặng
小教練: Thầy dạy cờ
我的頭像: Hình đại diện
感謝名單: Lời cảm ơn
我是<em>{piece}</em>。清除的話，我的故事、成績和沒玩完的棋都會不見。: Mình là <em>{piece}</em>. Xóa là mất hết câu chuyện, thành tích và các ván dở.
從頭開始: Chơi lại từ đầu
刪除這位玩家: Xóa người chơi này
