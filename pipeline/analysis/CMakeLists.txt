xq_library(xq_analysis xq_report xq_content xq_music xq_link xq_player)
