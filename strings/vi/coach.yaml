# Machine-written.

小心！那顆<em>{piece}</em>會吃掉我！<br/><a/>還是要走　<b/>再想一想: <em>{piece}</em> kia sẽ ăn mình mất!<br/><a/> Vẫn đi · <b/> Nghĩ lại
小心！我們的<em>{piece}</em>會被吃掉！<br/><a/>還是要走　<b/>再想一想: <em>{piece}</em> bên mình sẽ bị ăn!<br/><a/> Vẫn đi · <b/> Nghĩ lại
小心！那顆<em>{piece}</em>下一步就贏了！<br/><a/>還是要走　<b/>再想一想: <em>{piece}</em> kia sẽ thắng ngay!<br/><a/> Vẫn đi · <b/> Nghĩ lại
我走到<em>星星</em>那裡，我們就贏了！: Mình tới <em>ngôi sao</em> là thắng luôn!
我從<em>星星</em>那裡進攻，再幾步就能贏！: Mình tới <em>ngôi sao</em>, vài nước nữa là thắng!
那顆{piece}在將軍！我走到<em>星星</em>就能解圍。: "{piece} đang chiếu! Mình tới <em>ngôi sao</em> là gỡ được."
那顆{piece}快贏了！我到<em>星星</em>那裡防守。: "{piece} kia sắp thắng! Mình tới <em>ngôi sao</em> để đỡ."
我能吃掉那顆<em>{piece}</em>，很划算！: Mình ăn <em>{piece}</em> kia là bên mình có lời!
讓我去換那顆<em>{piece}</em>吧，值得的！: Đổi mình lấy <em>{piece}</em> kia đi, đáng lắm!
那顆{piece}想吃我！讓我躲到<em>星星</em>那裡。: "{piece} kia định ăn mình! Cho mình né tới <em>ngôi sao</em>."
我們的{piece}有危險！我到<em>星星</em>那裡幫忙。: "{piece} bên mình gặp nguy! Mình tới <em>ngôi sao</em> để cứu."
我走到<em>星星</em>那裡，就能將軍！: Mình tới <em>ngôi sao</em> là chiếu luôn!
我走到<em>星星</em>那裡，那顆{piece}就危險了！: Mình tới <em>ngôi sao</em> là {piece} kia gặp nguy!
我到<em>星星</em>那裡，就能對準那顆{piece}！: Ở <em>ngôi sao</em>, mình nhắm thẳng vào {piece} kia!
往前走到<em>星星</em>，我就離對手更近了！: Tiến lên <em>ngôi sao</em>! Mình sẽ tới gần bên kia hơn.
我到<em>星星</em>那裡，把家守得更牢。: Mình tới <em>ngôi sao</em> để giữ nhà cho chắc.
到了<em>星星</em>那裡，我能走的路就更多了！: Tới <em>ngôi sao</em>, mình có nhiều đường đi hơn!
我先到<em>星星</em>那裡，為下一步做準備。: Mình tới <em>ngôi sao</em> để chuẩn bị cho nước sau.
小心！那顆<em>蓋著的</em>會吃掉我！<br/><a/>還是要走　<b/>再想一想: <em>Quân úp</em> kia sẽ ăn mình!<br/><a/> Vẫn đi · <b/> Nghĩ lại
小心！我們<em>蓋著的</em>會被吃掉！<br/><a/>還是要走　<b/>再想一想: <em>Quân úp</em> bên mình sẽ bị ăn!<br/><a/> Vẫn đi · <b/> Nghĩ lại
我走到<em>星星</em>那裡，就能翻開來幫忙！: Tới <em>ngôi sao</em>, mình sẽ lật lên giúp bạn!
我能吃掉那顆<em>蓋著的</em>，看看它是誰！: Mình ăn <em>quân úp</em> kia, xem nó là ai nhé!
那顆蓋著的想吃我！讓我躲到<em>星星</em>那裡。: Quân úp kia định ăn mình! Cho mình né tới <em>ngôi sao</em>.
回頭看這一局: Xem lại ván
<left/>{ply}<right/>: <left/> {ply} <right/>
<x/>為什麼: <x/> Vì sao
<a/>再試試: <a/> Đi lại
這一局有<em>{turns}</em>步是關鍵。<br/>按<x/>看看吧！: Ván này có <em>{turns}</em> nước quyết định. Bấm <x/> để xem!
按<left/><right/>，一步一步回頭看吧！: Bấm <left/><right/> để xem lại từng nước!
<em>關鍵的一步！</em>走了這步，{side, select, red {紅方} other {黑方}}就丟了{piece}。: <em>Nước quyết định!</em> Vì nó, bên {side, select, red {Đỏ} other {Đen}} mất {piece}.
<em>關鍵的一步！</em>走了這步，{side, select, red {紅方} other {黑方}}就守不住了。: <em>Nước quyết định!</em> Vì nó, bên {side, select, red {Đỏ} other {Đen}} thua ván này.
換個走法試試！這是<em>練習</em>，不算輸贏。: Thử cách khác nhé! Ván này chỉ để <em>tập</em> thôi.
換個走法，再試一次吧！: Thử lại bằng cách khác nhé!
<x/>關鍵的一步　<b/>離開: <x/> Nước quyết định · <b/> Thoát
<left/><right/>一步一步看　<b/>離開: <left/><right/> Xem từng nước · <b/> Thoát
蓋著的重新<em>洗過</em>了！<br/>這是<em>練習</em>，不算輸贏。: Quân úp đã được <em>trộn lại</em>. Ván này để <em>tập</em> thôi!
蓋著的重新<em>洗過</em>了！<br/>再試一次吧！: Quân úp đã được <em>trộn lại</em>. Thử lại nhé!
