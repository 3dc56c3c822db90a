# The pieces and the games' words, keyed by the Chinese source. Machine-written.

# Pieces
帥: 大将
仕: 家来
相: ゾウ
俥: クルマ
傌: ウマ
炮: タイホウ
兵: ヘイタイ
將: 大将
士: 家来
象: ゾウ
車: クルマ
馬: ウマ
包: タイホウ
卒: ヘイタイ

# Games
象棋: シャンチー
暗棋: バンチー
象棋麻將: シャンチー麻雀
麻將: 麻雀
營地: キャンプ
和棋: 引き分け

# Xiangqi
河: 川
九宮: お城
將軍: 王手
將死: 詰み
困斃: 手づまり
長將: 連続王手
長捉: 連続追いかけ
馬腳: 足
象眼: 目
炮架: ふみ台

# Banqi
車直衝: クルマダッシュ
連吃: 連続取り

# Xiangqi mahjong
牌組: セット
對子: ペア
自摸: ツモ
牌堆: 山
五兵: ヘイタイ5まい
