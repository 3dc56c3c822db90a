// Made-up text of realistic length, for tests of the budget and for benchmarks.
#pragma once

#include <string>
#include <vector>

#include "pipeline/base/files.hpp"

namespace xq::test {

/// The tags of the nine translations that generate_topic can write.
inline const std::vector<std::string> generated_languages = {"zh-Hans", "en", "ja", "ko", "vi", "fr", "de", "ru", "pl"};

/// strings/source/generated.yaml with `count` different strings for the box "dialogue", and a translation of it for
/// each tag. Three in ten are as short as labels, five as long as dialogue and two as long as cards: 19 ideographs or
/// about 62 letters on average. Words and characters are drawn by Zipf's law, ideographs from 2,000.
[[nodiscard]] Files generate_topic(int count, const std::vector<std::string>& tags);

}  // namespace xq::test
