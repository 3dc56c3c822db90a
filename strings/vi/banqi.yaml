# Banqi's screen, keyed by the Chinese source. Machine-written.
"{seconds}": "{seconds}"
按<a/>翻一顆，看看你是哪一隊！: <a/> Lật một quân để biết phe nhé!
<em>紅方</em>：<a/>選棋子　<x/>提示: <em>Đỏ:</em> <a/> Chọn quân · <x/> Gợi ý
<em>黑方</em>：<a/>選棋子　<x/>提示: <em>Đen:</em> <a/> Chọn quân · <x/> Gợi ý
<em>{piece}</em>　<a/>走到金圈　<b/>放回去: <em>{piece}</em> · <a/> Đến vòng · <b/> Đặt lại
你的<em>{piece}</em>　<a/>拿起　<x/>提示: <em>{piece}</em> của bạn · <a/> Chọn · <x/> Gợi ý
對手的<em>{piece}</em>　<x/>提示: <em>{piece}</em> của bên kia · <x/> Gợi ý
這顆現在走不動　<b/>放回去: Quân này chưa đi được · <b/> Đặt lại
<em>連吃！</em><a/>再吃一顆　<b/>不吃了: <em>Ăn liên tiếp!</em> <a/> Ăn nữa · <b/> Dừng
對手正在想……: Đối thủ đang nghĩ...
我來幫你想一想……: Để mình nghĩ giúp nhé...
再<em>{quiet}</em>步就是和棋: Còn <em>{quiet}</em> lượt nữa là hòa
再<em>{quiet}</em>步都沒人翻、沒人吃，就是和棋囉。: Thêm <em>{quiet}</em> lượt không lật, không ăn là hòa đó.
按<a/>翻開<em>星星</em>這一顆，說不定是幫手！: Bấm <a/> lật <em>ngôi sao</em>. Biết đâu là quân mình!
我們的棋子都很安全。按<a/>翻開<em>星星</em>，找個幫手吧！: Ta đang an toàn. Bấm <a/> lật <em>ngôi sao</em> tìm bạn!
<em>星星</em>那一格很安全。按<a/>帶我過去吧！: Ô có <em>ngôi sao</em> an toàn. Bấm <a/> đưa mình tới nhé!
可以吃那顆<em>{piece}</em>喔！按<a/>。: Bạn ăn được quân <em>{piece}</em> kia đó! Bấm <a/>.
吃到這裡就好，按<b/>停下來吧。: Dừng ở đây là đẹp rồi. Bấm <b/> nhé.
這一格是空的。選一顆棋子吧！: Ô này trống. Bạn chọn một quân nhé!
我是<em>另一隊</em>的！請選你自己的棋子。: Mình ở <em>phe bên kia</em>! Hãy chọn quân của bạn.
只能走<em>上下左右</em>，不能斜著走喔。: Mình chỉ đi <em>ngang hoặc dọc</em>, không đi chéo.
<em>蓋著的</em>不能吃。想翻開，先按<b/>把我放下。: Quân <em>úp</em> không ăn được. Muốn lật, bấm <b/> trước.
太遠了！我一次只能走<em>一格</em>。: Xa quá! Mỗi lần mình chỉ đi <em>một ô</em>.
有棋子<em>擋路</em>，我衝不過去！: Có quân <em>chắn đường</em>, mình không qua được!
<em>{piece}</em>比我大，我吃不了！: <em>{piece}</em> lớn hơn mình, không ăn được đâu!
我雖然最大，就是<em>不能</em>吃{piece}！: Ta lớn nhất, nhưng <em>không</em> ăn được {piece}!
我要<em>跳過剛好一顆</em>棋子，才能吃喔！: Mình phải nhảy qua <em>đúng một</em> quân mới ăn được!
只能<em>繼續吃</em>，或按<b/>停下。: Giờ chỉ được <em>ăn tiếp</em>. Muốn dừng thì bấm <b/>.
<em>紅方</em>全都回營地休息了！: Quân <em>Đỏ</em> đã về trại nghỉ hết rồi!
<em>黑方</em>全都回營地休息了！: Quân <em>Đen</em> đã về trại nghỉ hết rồi!
<em>紅方</em>被團團圍住，沒棋可下了！: <em>Đỏ</em> bị vây kín, hết nước đi rồi!
<em>黑方</em>被團團圍住，沒棋可下了！: <em>Đen</em> bị vây kín, hết nước đi rồi!
連續<em>50步</em>沒人翻、沒人吃，和棋！: <em>50 lượt</em> liền không lật, không ăn. Hòa rồi!
碰碰運氣，吃吃看<em>星星</em>那一顆！按<a/>。: Thử vận may, ăn quân có <em>ngôi sao</em>! Bấm <a/>.
哎呀，是<em>自己人</em>！你好呀。: Ối, <em>phe mình</em> đây mà! Chào bạn.
哎呀，是<em>{piece}</em>！我吃不了。: Ối, là <em>{piece}</em>! Mình không ăn được.
