# Machine-written.

悔棋: Take back
認輸: Resign
這一局要認輸嗎？: Resign this game?
你還沒走過棋呢！: You haven't made a move yet!
<em>將軍！</em>: <em>Check!</em>
小心，<em>長將</em>會輸喔！真的要走就再按<a/>。: <em>Perpetual check</em> loses! Press <a/> to move anyway.
小心，<em>長捉</em>會輸喔！真的要走就再按<a/>。: <em>Perpetual chase</em> loses! Press <a/> to move anyway.
這一步不能走喔。: That move isn't allowed.
先選一顆自己的棋子吧。: First pick one of your own pieces.
那是對手的棋子，不能動喔。: That piece belongs to the other side.
有棋子擋在路上，我過不去。: There's a piece in my way. I can't get past.
這樣走，我們會被<em>將軍</em>！: That would put us in <em>check</em>!
我們正被<em>將軍</em>，這一步解不了圍！: We're in <em>check</em>, and that doesn't get us out!
帥和將不能<em>面對面</em>喔！: The generals may not <em>face each other</em>!
我得坐鎮<em>九宮</em>，不能出去。: I must stay inside my <em>palace</em>.
我要守著<em>九宮</em>，不能出去。: I guard the <em>palace</em>, so I can't leave it.
我不會游泳，不能<em>過河</em>。: I can't swim, so I can't cross the <em>river</em>.
<em>象眼</em>被塞住了，過不去！: The elephant's <em>eye</em> is blocked!
<em>馬腳</em>被絆住了，跳不過去！: The horse's <em>leg</em> is blocked!
要剛好隔一個<em>炮架</em>，我才能吃。: To take, I must jump exactly one <em>screen</em>.
我只向前，<em>不後退</em>！: I <em>never go backwards</em>!
等我<em>過了河</em>，才能橫著走。: I can go sideways only once I'm over the <em>river</em>.
我一次只走<em>一步</em>，直走或橫走。: "I go <em>one step</em>: up, down or sideways."
我一次只能<em>斜走一步</em>。: I go just <em>one step diagonally</em>.
我每次都要<em>斜走兩步</em>。: I always go <em>two steps diagonally</em>.
我只走<em>直線</em>，不會轉彎。: I only go in <em>straight lines</em>, along the grid.
我先<em>直走一步</em>，再<em>斜走一步</em>。: I go one step <em>straight</em>, then one <em>diagonally</em>.
我只沿著<em>直線</em>走。: I only roll in <em>straight lines</em>, along the grid.
我一次只走<em>一小步</em>，不能斜走。: I go <em>one small step</em>, and never diagonally.
<em>將死</em>！{side, select, red {紅方} other {黑方}}獲勝。: <em>Checkmate</em>! {side, select, red {Red} other {Black}} wins.
<em>困斃</em>！{side, select, red {黑方} other {紅方}}沒有棋可以走了。: <em>Stalemate</em>! {side, select, red {Black} other {Red}} has no move, and loses.
"{side, select, red {黑方} other {紅方}}<em>長將</em>，輸了這一局。<br/>（規則第{rule}條）": "{side, select, red {Black} other {Red}} loses by <em>perpetual check</em> (rule {rule})."
"{side, select, red {黑方} other {紅方}}<em>長捉</em>，輸了這一局。<br/>（規則第{rule}條）": "{side, select, red {Black} other {Red}} loses by <em>perpetual chase</em> (rule {rule})."
雙方都追個不停，<em>和棋</em>。<br/>（規則第{rule}條）: "Both sides kept attacking: a <em>draw</em> (rule {rule})."
同樣的棋一直重複，<em>和棋</em>。<br/>（規則第{rule}條）: "The same moves keep coming: a <em>draw</em> (rule {rule})."
三十回合都沒有進展，<em>和棋</em>。: "No progress in 30 moves each: a <em>draw</em>."
有效的棋滿一百二十回合，<em>和棋</em>。: "120 counted moves each, and no winner: a <em>draw</em>."
下滿三百回合了，<em>和棋</em>。: 300 moves each! That's a <em>draw</em>.
"{side, select, red {黑方} other {紅方}}認輸了。謝謝指教！": "{side, select, red {Black} other {Red}} resigned. Good game!"
