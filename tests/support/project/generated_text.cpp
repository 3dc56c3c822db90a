#include "tests/support/project/generated_text.hpp"

#include <unicode/unistr.h>

#include <cmath>
#include <random>
#include <set>

#include "pipeline/base/unicode.hpp"

namespace xq::test {
namespace {

using Words = std::vector<std::u32string>;

// The first `count` characters of a national character set's rows, all of which the fonts have.
Words characters_of(const char* encoding, int first_row, int count) {
    Words characters;
    for (int i = 0; i < count; ++i) {
        constexpr int row_size = 94;
        const std::string bytes = {static_cast<char>(first_row + i / row_size), static_cast<char>(0xA1 + i % row_size)};
        const icu::UnicodeString character(bytes.data(), 2, encoding);
        characters.emplace_back(1, static_cast<char32_t>(character.char32At(0)));
    }
    return characters;
}

Words words_of(const Words& letters, int shortest, int longest, std::mt19937& random) {
    Words words(3000);
    for (auto& word : words) {
        for (auto length = shortest + random() % (longest - shortest + 1); length > 0; --length) {
            word += letters[std::min(random() % letters.size(), random() % letters.size())];
        }
    }
    return words;
}

Words letters_of(std::u32string_view alphabet) {
    Words letters;
    for (const char32_t letter : alphabet) {
        letters.emplace_back(1, letter);
    }
    return letters;
}

struct Tongue {
    Words words;
    std::u32string space;
    std::u32string stop;
    double stretch = 1;  // Its characters for one ideograph.
};

Tongue tongue_of(const std::string& tag, std::mt19937& random) {
    if (tag.starts_with("zh")) {
        return {tag == "zh-Hans" ? characters_of("GB2312", 0xB0, 2000) : characters_of("Big5", 0xA5, 2000), U"", U"。"};
    }
    if (tag == "ja") {
        auto words = words_of(letters_of(U"のいうかしたてとなにはまるをがでこらりもすきく"), 1, 3, random);
        const auto kanji = characters_of("EUC-JP", 0xB0, 1000);
        for (std::size_t i = 0; i < words.size(); ++i) {
            words[i].insert(0, kanji[i % kanji.size()]);
        }
        return {words, U"", U"。", 1.5};
    }
    if (tag == "ko") {
        return {words_of(characters_of("EUC-KR", 0xB0, 1000), 1, 4, random), U" ", U".", 1.6};
    }
    const auto* alphabet = tag == "ru" ? U"оеаинтсрвлкмдпуяыьгзбчйхжшюцщэф"
                           : tag == "vi" ? U"nhtcigauđmoàrvlưáyôbkpsạêếộốảờớấệầểợậịìóủềữâ"
                           : tag == "pl" ? U"aioeznrwstcykdpmujlłbgęhąóżśćfńź"
                                         : U"etaoinsrhldcumfpgwybvkéäü";
    return {words_of(letters_of(alphabet), 2, tag == "vi" ? 5 : 9, random), U" ", U".", 3.2};
}

std::string sentence(const Tongue& tongue, int ideographs, std::mt19937& random) {
    std::u32string text;
    while (static_cast<double>(text.size()) < ideographs * tongue.stretch - 1) {
        const double share = static_cast<double>(random()) / (std::mt19937::max() + 1.0);
        const auto rank = static_cast<std::size_t>(std::pow(static_cast<double>(tongue.words.size()), share));
        text += (text.empty() ? U"" : tongue.space) + tongue.words[rank - 1];
    }
    return to_utf8(text + tongue.stop);
}

}  // namespace

Files generate_topic(int count, const std::vector<std::string>& tags) {
    std::mt19937 random(1);
    const auto chinese = tongue_of("zh-Hant", random);
    std::set<std::string> seen;
    std::vector<std::pair<std::string, int>> sources;
    Files files = {{"strings/source/generated.yaml", "- list: generated\n  box: dialogue\n  items:\n"}};
    while (std::ssize(sources) < count) {
        const auto kind = sources.size() % 10;
        const int length = static_cast<int>(kind < 3   ? 3 + random() % 4
                                            : kind < 8 ? 12 + random() % 15
                                                       : 30 + random() % 21);
        if (auto source = sentence(chinese, length, random); seen.insert(source).second) {
            files[0].bytes += "    - text: " + source + "\n";
            sources.emplace_back(std::move(source), length);
        }
    }
    for (const auto& tag : tags) {
        const auto tongue = tongue_of(tag, random);
        auto& file = files.emplace_back(NamedBytes{"strings/" + tag + "/generated.yaml"});
        for (const auto& [source, length] : sources) {
            file.bytes += source + ": " + sentence(tongue, length, random) + "\n";
        }
    }
    return files;
}

}  // namespace xq::test
