排練甲: Line A  # On A.
排練乙: Line B
排練丙: Line C
排練左: Left
排練丁: Line D
排練右: Right
排練戊: Line E
排練卡一: Card one
排練文一: Words one
排練卡二: Card two
排練文二: Words two
