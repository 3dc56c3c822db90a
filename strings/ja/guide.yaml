# Machine-written.

蓋著的: ふせゴマ
<a/>拿起: <a/>もつ
<start/>選單: <start/>休む
<a/>走這裡: <a/>おく
<b/>放回去: <b/>もどす
