# The pieces and the games' words, keyed by the Chinese source. Machine-written.

# Pieces
帥: 帅
仕: 仕
相: 相
俥: 俥
傌: 傌
炮: 炮
兵: 兵
將: 将
士: 士
象: 象
車: 车
馬: 马
包: 包
卒: 卒

# Games
象棋: 象棋
暗棋: 翻翻棋
象棋麻將: 象棋麻将
麻將: 麻将
營地: 营地
和棋: 和棋

# Xiangqi
河: 河
九宮: 九宫
將軍: 将军
將死: 将死
困斃: 困毙
長將: 长将
長捉: 长捉
馬腳: 马腿
象眼: 象眼
炮架: 炮架

# Banqi
車直衝: 车直冲
連吃: 连吃
暗吃: 暗吃

# Xiangqi mahjong
牌組: 牌组
對子: 对子
自摸: 自摸
牌堆: 牌堆
五兵: 五兵
