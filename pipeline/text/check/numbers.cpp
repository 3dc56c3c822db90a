#include "pipeline/text/check/numbers.hpp"

#include <fmt/core.h>
#include <unicode/rbnf.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <set>

#include "pipeline/base/unicode.hpp"

namespace xq {
namespace {

constexpr double thousand = 1000;
constexpr double myriad = 10'000;

struct Mention {
    std::u16string written;
    bool in_digits = false;
    std::set<double> values;  ///< Each way to take it: 56萬 is 560000, 560 thousand or 56 of a word for 10,000.
};

bool is_digit_at(std::u16string_view text, std::size_t at) {
    return at < text.size() && u_isdigit(text[at]) != 0;
}

// The value of a numeral that is no digit, such as 三 or 萬; negative for any other character.
double numeral_at(std::u16string_view text, std::size_t at) {
    const bool is_numeral = at < text.size() && !is_digit_at(text, at);
    return !is_numeral ? -1 : text[at] == u'雙' ? 2 : u_getNumericValue(text[at]);
}

// Languages differ on which sign groups digits and which starts the decimals, so 1.5 and 1,5 both count as 15.
Mention read_digits(std::u16string_view text, std::size_t& at) {
    Mention mention{.in_digits = true};
    double value = 0;
    for (; at < text.size(); ++at) {
        const bool three_follow = is_digit_at(text, at + 2) && is_digit_at(text, at + 3) && !is_digit_at(text, at + 4);
        const std::u16string_view joining = three_follow ? u".,\u066B\u066C \u00A0\u202F'’" : u".,\u066B";
        if (is_digit_at(text, at)) {
            value = value * 10 + u_charDigitValue(text[at]);
        } else if (joining.find(text[at]) == std::u16string_view::npos || !is_digit_at(text, at + 1)) {
            break;
        }
    }
    mention.values.insert(value);
    if (const auto unit = numeral_at(text, at); unit >= 10) {
        mention.values.insert({value * unit, value * unit / thousand, value * unit / thousand / thousand});
        ++at;
    }
    return mention;
}

Mention read_numerals(std::u16string_view text, std::size_t& at) {
    Mention mention;
    double total = 0;
    double pending = 0;
    for (; numeral_at(text, at) >= 0; ++at) {
        const auto numeral = numeral_at(text, at);
        mention.values.insert(numeral);
        if (numeral >= myriad) {
            total = std::max(total + pending, 1.0) * numeral;
        } else if (numeral >= 10) {
            total += std::max(pending, 1.0) * numeral;
        }
        pending = numeral < 10 ? numeral : 0;
    }
    mention.values.insert({total + pending, (total + pending) / thousand});
    return mention;
}

std::vector<Mention> mentions_in(const std::vector<std::u16string>& readings) {
    std::vector<Mention> mentions;
    for (const auto& text : readings) {
        for (std::size_t at = 0; at < text.size();) {
            const auto start = at;
            if (is_digit_at(text, at) || numeral_at(text, at) >= 0) {
                mentions.push_back(is_digit_at(text, at) ? read_digits(text, at) : read_numerals(text, at));
                mentions.back().written = text.substr(start, at - start);
            } else {
                ++at;
            }
        }
    }
    return mentions;
}

bool is_among(const Mention& mention, const std::vector<Mention>& others) {
    return std::ranges::any_of(others, [&](const Mention& other) {
        return std::ranges::any_of(mention.values, [&](double value) { return other.values.contains(value); });
    });
}

// By any of the language's rules, cardinal or ordinal. A word may change its last letter as it inflects.
bool is_spelled_out(const Mention& mention, const std::vector<std::u16string>& readings, const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::RuleBasedNumberFormat words(icu::URBNF_SPELLOUT, icu::Locale(tag.c_str()), status);
    icu::UnicodeString text;
    for (const auto& reading : readings) {
        text.append(reading.data(), static_cast<int>(reading.size()));
    }
    const auto plain = [](icu::UnicodeString some) { return some.foldCase().findAndReplace(u"\u00AD", u""); };
    text = plain(text);
    for (int rule = 0; rule < words.getNumberOfRuleSetNames(); ++rule) {
        for (const auto value : mention.values) {
            icu::UnicodeString word;
            icu::FieldPosition unused;
            words.format(value, words.getRuleSetName(rule), word, unused, status);
            word = plain(word);
            if (text.indexOf(word.tempSubString(0, word.length() - (word.length() > 3 ? 1 : 0))) >= 0) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

std::string number_difference(const std::vector<std::u16string>& source, const std::vector<std::u16string>& translation,
                              const std::string& source_tag, const std::string& tag) {
    const auto given = mentions_in(source);
    const auto shown = mentions_in(translation);
    for (const auto& mention : shown) {
        const bool is_article = given.empty() && *mention.values.rbegin() <= 1;
        if (mention.in_digits && !is_article && !is_among(mention, given) &&
            !is_spelled_out(mention, source, source_tag)) {
            return fmt::format("this translation has the number {}, and the source has not", to_utf8(mention.written));
        }
    }
    // Numerals are parts of many words, and "one" is often an article, so only digits from 2 on are missed.
    for (const auto& mention : given) {
        if (mention.in_digits && *mention.values.rbegin() > 1 && !is_among(mention, shown) &&
            !is_spelled_out(mention, translation, tag)) {
            return fmt::format("this translation lacks the source's number {}", to_utf8(mention.written));
        }
    }
    return {};
}

}  // namespace xq
