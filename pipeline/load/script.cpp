#include "pipeline/load/script.hpp"

#include <algorithm>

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

}  // namespace xq
