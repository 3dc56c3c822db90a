xq_test(banqi_mahjong xq_reference)
