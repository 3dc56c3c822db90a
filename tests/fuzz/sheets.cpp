// The CSV and XLIFF readers take any text, and both formats give a translation back as it was written.
#include <cstdint>
#include <cstdlib>

#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/exchange/sheet.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace xq;
    using namespace xq::exchange;
    Findings findings;
    const auto text = decode_text({"file", {reinterpret_cast<const char*>(data), size}}, findings);
    if (!text) {
        return 0;
    }
    const Tags tags{"fr", "zh-Hant", "en"};
    const NamedBytes file{"file", *text};
    for (const auto& sheet : {read_csv(file, tags, findings), read_xliff(file, findings)}) {
        for (const auto& row : sheet.rows) {
            const auto texts = row.source + row.context + row.translation;
            if (to_utf8(to_utf32(texts)) != texts || row.where.line < 1) {
                std::abort();
            }
        }
    }
    const auto translation = without_padding(to_nfc(printable(*text)));
    const Sheet sheet{tags.language, tags.source, {{"s", "", translation}}, tags.source, tags.reference};
    const auto csv = decode_text({"csv", write_csv(sheet)}, findings).value_or("");
    for (const auto& back :
         {read_csv({"csv", csv}, tags, findings), read_xliff({"xlf", write_xliff(sheet)}, findings)}) {
        if (back.rows.size() != 1 || back.rows[0].translation != translation) {
            std::abort();
        }
    }
    return 0;
}
