#include "pipeline/text/load/script.hpp"

#include <algorithm>
#include <functional>

namespace xq {

std::vector<const SourceString*> Script::translatable() const {
    std::vector<const SourceString*> all;
    for (const auto* list : {&strings, &terms, &outside}) {
        for (const auto& string : *list) {
            if (!string.text.empty()) {
                all.push_back(&string);
            }
        }
    }
    std::stable_sort(all.begin(), all.end(), [](const auto* a, const auto* b) { return a->where < b->where; });
    return all;
}

int Script::number_of(const SourceString& string) const {
    const bool on_cartridge =
        std::less_equal()(strings.data(), &string) && std::less()(&string, strings.data() + strings.size());
    return on_cartridge ? static_cast<int>(&string - strings.data()) : -1;
}

}  // namespace xq
