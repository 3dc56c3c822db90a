# The pieces and the games' words, keyed by the Chinese source. Machine-written.

# Pieces
帥: 대장
仕: 호위
相: 코끼리
俥: 전차
傌: 말
炮: 대포
兵: 병사
將: 대장
士: 호위
象: 코끼리
車: 전차
馬: 말
包: 대포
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
馬腳: 길목
象眼: 길목
炮架: 받침

# Banqi
車直衝: 전차 돌진
連吃: 연속 잡기

# Xiangqi mahjong
牌組: 세트
對子: 짝
自摸: 뽑아서 완성
牌堆: 더미
五兵: 병사 다섯
