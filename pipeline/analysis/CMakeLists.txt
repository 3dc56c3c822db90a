xq_library(xq_analysis xq_typeset xq_pack xq_content xq_music xq_link xq_player)
