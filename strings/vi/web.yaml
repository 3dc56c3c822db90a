給孩子和全家人的象棋遊戲: Trò chơi cờ tướng cho trẻ em và cả nhà
遊戲載入中……: Đang tải trò chơi…
這個瀏覽器無法執行遊戲。請下載遊戲檔，用模擬器來玩。: Trình duyệt này không chạy được trò chơi. Hãy tải ROM về và chơi bằng trình giả lập.
這一頁沒有附上模擬器。請下載遊戲檔，用自己的模擬器來玩。: Trang này không kèm trình giả lập. Hãy tải ROM về và chơi bằng trình giả lập của bạn.
進度會自動存在這個瀏覽器裡。: Tiến trình được tự động lưu trong trình duyệt này.
這個瀏覽器不讓網頁存檔，進度不會保留。: Trình duyệt này không cho trang lưu, nên tiến trình sẽ không được giữ lại.
遊戲已經在另一個分頁繼續了，所以這裡先暫停。: Trò chơi đã tiếp tục ở một thẻ khác, nên ở đây tạm dừng.
在這裡接著玩: Chơi tiếp ở đây
下載存檔: Tải bản lưu về
載入存檔: Mở bản lưu
要用這個存檔取代現在的進度嗎？想保留現在的進度，請先按取消，把存檔下載下來。: Thay tiến trình hiện tại bằng bản lưu này? Muốn giữ cả tiến trình hiện tại, hãy hủy và tải bản lưu về trước.
這不是這個遊戲的存檔，或是檔案已經損壞。請選擇 SRM 存檔。進度沒有改變。: Đây không phải bản lưu của trò chơi này, hoặc tệp đã hỏng. Hãy chọn bản lưu SRM. Tiến trình vẫn giữ nguyên.
播放聲音: Âm thanh
觸控按鈕: Nút cảm ứng
全螢幕: Toàn màn hình
下載遊戲檔: Tải ROM về
網頁的語言: Ngôn ngữ của trang
鍵盤操作: Bàn phím
移動游標: Di chuyển
選擇或確定: Chọn
取消或返回: Quay lại
其他按鈕: Các nút khác
空白鍵: Phím cách
也可以接上手把來玩。: Bạn cũng có thể cắm tay cầm để chơi.
授權條款: Giấy phép
本頁使用 EmulatorJS、RetroArch 與 Snes9x。Snes9x 僅限非商業用途。: Trang này dùng EmulatorJS, RetroArch và Snes9x. Snes9x chỉ dành cho mục đích phi thương mại.
關閉視窗: Đóng
