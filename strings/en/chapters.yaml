# The words round the chapters, keyed by the Chinese source. Machine-written.
第{chapter}章: Chapter {chapter}
"{game}（簡單）": "{game} (easy)"
"{game}（普通）": "{game} (normal)"
"{game}（困難）": "{game} (hard)"
聽故事: Story time
解一道題: A puzzle
上一堂課: A lesson
尾聲: Ending
大家都來了: All together
故事說完了，謝謝你！: The End. Thank you!
小豆: Bean
芝麻: Sesame
上次那一局還沒下完。要接著下嗎？: Our last game isn't over. Shall we carry on?
接著上一局: Carry on
這一章從頭來: Restart the chapter
平手！只差一點點就贏了！: A draw! We were so close!
我們再試一次，好不好？: Shall we have another go?
再試一次: Try again
先休息一下: Take a break
這一關不容易呢。想先看看後面的故事，也可以喔！: This one is tricky. You may go on with the story, if you like!
跳過這一關: Skip this game
小豆試了一次又一次。最後，終於……: Bean tried again and again, until at last...
