# A comment at the top.
試驗之一: "First trial"   # A comment behind.

# A comment between.
試驗之二:
  text: Second trial
  was: 試驗之貳
試驗{piece}: A {piece}
試驗之五: Fifth trial
