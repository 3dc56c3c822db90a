# The pieces and the games' words, keyed by the Chinese source. Machine-written.

# Pieces
帥: General
仕: Advisor
相: Elephant
俥: Chariot
傌: Horse
炮: Cannon
兵: Soldier
將: General
士: Advisor
象: Elephant
車: Chariot
馬: Horse
包: Cannon
卒: Soldier

# Games
象棋: Xiangqi
暗棋: Banqi
象棋麻將: Xiangqi Mahjong
麻將: Mahjong
營地: Camp
和棋: Draw

# Xiangqi
河: River
九宮: Palace
將軍: Check
將死: Checkmate
困斃: Stalemate
長將: Perpetual check
長捉: Perpetual chase
馬腳: leg
象眼: eye
炮架: screen

# Banqi
車直衝: Chariot dash
連吃: Chain captures
暗吃: Dark captures

# Xiangqi mahjong
牌組: Set
對子: Pair
自摸: Self-draw
牌堆: Wall
五兵: Five soldiers
