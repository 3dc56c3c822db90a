# The pieces and the games' words, keyed by the Chinese source. Machine-written.

# Pieces
帥: 대장
仕: 사
相: 상
俥: 차
傌: 마
炮: 포
兵: 병사
將: 대장
士: 사
象: 상
車: 차
馬: 마
包: 포
卒: 병사

# Games
象棋: 샹치
暗棋: 반치
象棋麻將: 샹치 마작
麻將: 마작
營地: 캠프
和棋: 무승부

# Xiangqi
河: 강
九宮: 궁성
將軍: 장군
將死: 외통
困斃: 수 막힘
長將: 반복 장군
長捉: 반복 쫓기
馬腳: 멱
象眼: 멱
炮架: 포다리

# Banqi
車直衝: 차 돌진
連吃: 연속 잡기
暗吃: 엎은 채 잡기

# Xiangqi mahjong
牌組: 세트
對子: 짝
自摸: 뽑아서 완성
牌堆: 더미
五兵: 병사 다섯
