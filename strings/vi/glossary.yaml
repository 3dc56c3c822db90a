# The pieces and the games' words, keyed by the Chinese source. Machine-written.

# Pieces
帥: Tướng
仕: Sĩ
相: Tượng
俥: Xe
傌: Mã
炮: Pháo
兵: Tốt
將: Tướng
士: Sĩ
象: Tượng
車: Xe
馬: Mã
包: Pháo
卒: Tốt

# Games
象棋: Cờ tướng
暗棋: Cờ lật
象棋麻將: Mạt chược cờ tướng
麻將: Mạt chược
營地: Trại
和棋: Hòa

# Xiangqi
河: Sông
九宮: Cung
將軍: Chiếu
將死: Chiếu bí
困斃: Hết nước đi
長將: Chiếu mãi
長捉: Đuổi mãi
馬腳: chân
象眼: mắt
炮架: ngòi

# Banqi
車直衝: Xe lao thẳng
連吃: Ăn liên tiếp
暗吃: Ăn quân úp

# Xiangqi mahjong
牌組: Bộ ba
對子: Đôi
自摸: Tự ù
牌堆: Nọc
五兵: Năm Tốt
