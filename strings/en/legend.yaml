# The legend of Chu and Han, keyed by the Chinese source. Machine-written.

# The legend
很久很久以前: Long, long ago
傳說，棋盤上藏著一個老故事。西元前206年，強大的<em>秦朝</em>結束了。接下來，天下該聽誰的呢？: They say the board hides an old tale. In 206 BCE, China's mighty <em>Qin</em> empire fell. Who would lead now?
兩位英雄: Two heroes
楚國的<em>項羽</em>力氣大，舉得起大銅鼎。漢國的<em>劉邦</em>力氣普通，卻很會聽朋友的話。: <em>Xiang Yu</em> of Chu could lift a bronze cauldron. <em>Liu Bang</em> of Han could not, but he listened to his friends.
鴻門宴: The feast at Hongmen
項羽請劉邦吃飯。有人舞起劍來，越舞越近！劉邦說要上廁所，就<em>悄悄溜回家</em>了。: At Xiang Yu's feast, a sword dancer whirled closer and closer. Liu Bang asked for the toilet, and <em>slipped away</em>!
彭城的早晨: Dawn at Pengcheng
西元前205年，劉邦的<em>56萬</em>人只顧著慶祝。項羽帶著<em>3萬</em>人趕到，把他們嚇得四處跑。: In 205 BCE, Liu Bang's <em>560,000</em> men were busy feasting. Xiang Yu scattered them with just <em>30,000</em>.
鴻溝的約定: The Hong Canal
爭了好久，大家都累了。西元前203年，兩人約好以<em>鴻溝</em>為界：東邊歸楚，西邊歸漢。: "At last everyone was tired. In 203 BCE they made the <em>Hong Canal</em> their border: Chu east, Han west."
四面楚歌: The songs of Chu
約定沒能守住。漢軍在<em>垓下</em>圍住項羽，夜裡唱起楚國的歌。楚軍聽了好想家，一個個走了。: The peace did not last. At <em>Gaixia</em>, Han sang songs of Chu all night. Xiang Yu's homesick men crept away.
烏江邊: At the Wu River
<em>烏江</em>邊有一條小船。項羽不願丟下夥伴自己走，只把心愛的馬送上船。他的故事，就說到這裡。: A boat waited at the <em>Wu River</em>. Xiang Yu would not go home without his men. He sent his dear horse, and there his tale ends.
漢朝四百年: Four centuries of Han
劉邦當上皇帝，讓大家回家種田。<em>漢朝</em>延續了大約四百年，「漢字」的名字就是這樣來的。: Liu Bang became emperor and sent everyone home to their fields. His <em>Han dynasty</em> lasted some 400 years.
棋盤上的河: The river on the board
棋盤中間寫著<em>楚河漢界</em>，說的就是鴻溝。傳說紅棋是劉邦的漢，黑棋是項羽的楚。: "The board's river is that canal: <em>\"River of Chu, Border of Han\"</em>. Red is said to be Han, and Black is Chu."
傳說和歷史: Legend and history
其實，他們倆都沒下過象棋！象棋大約在<em>西元800年</em>才出現。現在，輪到你來寫新的故事了。: In truth, neither hero ever played xiangqi! The game dates from about <em>800 CE</em>. Now it's your move.
