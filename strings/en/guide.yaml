# Machine-written.

蓋著的: Covered
<a/>拿起: <a/> Pick
<start/>選單: <start/>Menu
<a/>走這裡: <a/> Move
<b/>放回去: <b/> Back
