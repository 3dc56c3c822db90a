# The browser player's page. These texts have no box, and take no markup or placeholders.

- web: title
  text: 象棋大補帖
  note: The page's title.

- web: tagline
  text: 給孩子和全家人的象棋遊戲
  note: Under the title.

- web: loading
  text: 遊戲載入中……
  note: On the screen while the emulator starts.

- web: failed
  text: 這個瀏覽器無法執行遊戲。請下載遊戲檔，用模擬器來玩。
  note: On the screen if the emulator cannot start.

- web: no-emulator
  text: 這一頁沒有附上模擬器。請下載遊戲檔，用自己的模擬器來玩。
  note: On the screen if the build could not fetch the emulator.

- web: saved
  text: 進度會自動存在這個瀏覽器裡。
  note: Under the key legend.

- web: not-saved
  text: 這個瀏覽器不讓網頁存檔，進度不會保留。
  note: A warning, if the browser blocks storage.

- web: outdated
  text: 遊戲已經在另一個分頁繼續了，所以這裡先暫停。
  note: On the screen when another tab has saved. This tab's game has stopped.

- web: carry-on
  text: 在這裡接著玩
  note: A button under that. It restarts this tab with the latest save.

- web: download-save
  text: 下載存檔
  note: A button that gives the player's progress as a file.

- web: load-save
  text: 載入存檔
  note: A button that asks for such a file.

- web: replace-save
  text: 要用這個存檔取代現在的進度嗎？想保留現在的進度，請先按取消，把存檔下載下來。
  note: A question, with the browser's own OK and Cancel.

- web: bad-save
  text: 這不是這個遊戲的存檔，或是檔案已經損壞。請選擇 SRM 存檔。進度沒有改變。
  note: When the chosen file cannot be loaded.

- web: sound
  text: 播放聲音
  note: A button that switches all sound on and off.

- web: touch
  text: 觸控按鈕
  note: A button that shows and hides the controller on the page.

- web: full-screen
  text: 全螢幕
  note: A button.

- web: download
  text: 下載遊戲檔
  note: A link to the cartridge's file.

- web: language
  text: 網頁的語言
  note: Names the menu of the page's languages. The game has its own, on its title.

- web: keys
  text: 鍵盤操作
  note: The heading of the key legend.

- web: key-move
  text: 移動游標
  note: In the legend, for the arrow keys.

- web: key-choose
  text: 選擇或確定
  note: In the legend, for button A.

- web: key-back
  text: 取消或返回
  note: In the legend, for button B.

- web: key-others
  text: 其他按鈕
  note: In the legend, for X, Y, L and R, each of which is the key with its letter.

- web: key-space
  text: 空白鍵
  note: The space bar's name, on a key of the legend.

- web: gamepad
  text: 也可以接上手把來玩。
  note: Under the key legend.

- web: licences
  text: 授權條款
  note: A button, and the heading of the window that it opens.

- web: credit
  text: 本頁使用 EmulatorJS、RetroArch 與 Snes9x。Snes9x 僅限非商業用途。
  note: At the foot of the page.

- web: close
  text: 關閉視窗
  note: A button in the window of licences.
