xq_library(xq_report xq_typeset xq_pack)
xq_embed(xq_report report.html report.css glyphs.js report.js)
