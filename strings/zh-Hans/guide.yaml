# Machine-written.

蓋著的: 扣着的
<a/>拿起: <a/>拿起
<start/>選單: <start/>菜单
<a/>走這裡: <a/>走这里
<b/>放回去: <b/>放回去
