// The CSV and XLIFF readers take any text, and a CSV cell comes back as it was written.
#include <cstdint>
#include <cstdlib>

#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/exchange/csv_cells.hpp"
#include "pipeline/translate/exchange/sheet.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace xq;
    Findings findings;
    const auto text = decode_text({"file", {reinterpret_cast<const char*>(data), size}}, findings);
    if (!text) {
        return 0;
    }
    const NamedBytes file{"file", *text};
    for (const auto& sheet : {exchange::read_csv(file, "fr", findings), exchange::read_xliff(file, findings)}) {
        for (const auto& row : sheet.rows) {
            const auto texts = row.source + row.context + row.translation;
            if (to_utf8(to_utf32(texts)) != texts || row.where.line < 1) {
                std::abort();
            }
        }
    }
    const std::vector<std::string> cells = {exchange::without_padding(to_nfc(*text)), "next"};
    const auto line = decode_text({"line", exchange::write_record(cells)}, findings);
    if (!line || exchange::read_record(*line, ',').cells != cells) {
        std::abort();
    }
    return 0;
}
