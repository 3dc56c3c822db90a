# Machine-written.

蓋著的: 엎은 기물
<a/>拿起: <a/> 집기
<start/>選單: <start/>메뉴
<a/>走這裡: <a/> 놓기
<b/>放回去: <b/> 취소
