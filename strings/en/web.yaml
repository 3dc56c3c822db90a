給孩子和全家人的象棋遊戲: Xiangqi games for children and families
遊戲載入中……: Loading the game…
這個瀏覽器無法執行遊戲。請下載遊戲檔，用模擬器來玩。: This browser cannot run the game. Download the ROM and play it in an emulator.
這一頁沒有附上模擬器。請下載遊戲檔，用自己的模擬器來玩。: This page has no emulator. Download the ROM and play it in your own.
進度會自動存在這個瀏覽器裡。: Your progress is saved in this browser.
這個瀏覽器不讓網頁存檔，進度不會保留。: This browser does not let the page save, so your progress will not be kept.
遊戲已經在另一個分頁繼續了，所以這裡先暫停。: The game has gone on in another tab, so it has stopped here.
在這裡接著玩: Carry on here
下載存檔: Download save
載入存檔: Load a save
要用這個存檔取代現在的進度嗎？想保留現在的進度，請先按取消，把存檔下載下來。: Replace your progress with this save? To keep your progress too, cancel and download your save first.
這不是這個遊戲的存檔，或是檔案已經損壞。請選擇 SRM 存檔。進度沒有改變。: This is not a save of this game, or it is damaged. Choose an SRM save. Your progress has not changed.
播放聲音: Sound
觸控按鈕: Touch controls
全螢幕: Full screen
下載遊戲檔: Download the ROM
網頁的語言: Language of this page
鍵盤操作: Keyboard
移動游標: Move
選擇或確定: Choose
取消或返回: Go back
其他按鈕: Other buttons
空白鍵: Space
也可以接上手把來玩。: You can also plug in a gamepad.
授權條款: Licences
本頁使用 EmulatorJS、RetroArch 與 Snes9x。Snes9x 僅限非商業用途。: This page uses EmulatorJS, RetroArch and Snes9x. Snes9x is for non-commercial use only.
關閉視窗: Close
