# Machine-written.

蓋著的: Quân úp
<a/>拿起: <a/> Chọn
<start/>選單: <start/>Nghỉ
<a/>走這裡: <a/> Đi
<b/>放回去: <b/> Thôi
