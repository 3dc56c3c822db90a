#include "pipeline/translate/exchange/matching.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <unordered_map>

#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/text/check/near_match.hpp"
#include "pipeline/translate/exchange/export.hpp"

namespace xq::exchange {
namespace {

using workbench::Sentence;

// Question marks or replacement signs for the Chinese, or its UTF-8 read as Latin letters.
bool looks_damaged(const std::string& source) {
    const auto text = to_utf32(source);
    const auto is_misread = [](char32_t a, char32_t b) { return a >= 0xE3 && a <= 0xE9 && b >= 0x80 && b <= 0xBF; };
    return text.find(U'\uFFFD') != std::u32string::npos ||
           (std::ranges::none_of(text, is_wide) &&
            (text.find(U'?') != std::u32string::npos || std::ranges::adjacent_find(text, is_misread) != text.end()));
}

std::optional<edit::Field> field_of(const std::string& context, const Sentence& sentence,
                                    const std::vector<std::string>& speakers) {
    const auto contexts = sentence.contexts();
    auto found = std::ranges::find(contexts, context);
    if (found == contexts.end()) {
        found = std::ranges::find_if(
            contexts, [&](const auto& known) { return strcasecmp(known.c_str(), context.c_str()) == 0; });
    }
    if (context.empty() && (contexts.size() > 1 || contexts.front().empty())) {
        return edit::Field{"text"};
    }
    if (context.empty() || found != contexts.end()) {
        return edit::Field{"contexts", context.empty() ? contexts.front() : *found};
    }
    const auto name = context.substr(context.find('=') + 1);
    if (context.starts_with(speaker_prefix) && std::ranges::count(speakers, name) > 0) {
        return edit::Field{"speakers", name};
    }
    if (context.starts_with(form_prefix) && !name.empty()) {
        return edit::Field{"forms", name};
    }
    return std::nullopt;
}

class RowMatcher {
public:
    RowMatcher(const std::vector<Sentence>& sentences, const std::vector<std::string>& speakers, Findings& findings)
        : sentences_(sentences), speakers_(speakers), findings_(findings) {
        matches_.rows.resize(sentences.size());
        for (std::size_t i = 0; i < sentences.size(); ++i) {
            numbers_[sentences[i].text] = i;
            numbers_.emplace(without_padding(sentences[i].text), i);
        }
    }

    Matches run(const Sheet& sheet) && {
        std::vector<const Row*> strays;
        for (const auto& row : sheet.rows) {
            auto number = numbers_.find(row.source);
            number = number != numbers_.end() ? number : numbers_.find(without_padding(row.source));
            if (without_padding(row.translation).empty()) {
                continue;
            }
            if (number != numbers_.end()) {
                place(row, number->second);
            } else {
                strays.push_back(&row);
            }
        }
        const auto damaged = std::ranges::find_if(strays, [](const Row* row) { return looks_damaged(row->source); });
        if (damaged != strays.end()) {
            report_lost_chinese((*damaged)->where, findings_);
        } else {
            report_strays(strays);
        }
        return std::move(matches_);
    }

private:
    void place(const Row& row, std::size_t number) {
        const auto field = field_of(row.context, sentences_[number], speakers_);
        if (!field) {
            auto contexts = sentences_[number].contexts();
            std::erase(contexts, "");
            report_unmatched(row, fmt::format(R"(the source has no "{}" in the context "{}")", row.source, row.context),
                             suggest(row.context, contexts));
            return;
        }
        const auto* first = matches_.rows[number].emplace(*field, &row).first->second;
        if (first->translation != row.translation) {
            findings_.error(
                "duplicate-key", row.where,
                fmt::format(R"(the file is ambiguous: "{}" is translated as "{}" here and as "{}" at line {})",
                            row.source, row.translation, first->translation, first->where.line),
                "keep one of the two rows, or give each its context as in an exported file");
        }
    }

    void report_unmatched(const Row& row, std::string cause, std::string fix) {
        findings_.warning("stale-translation", row.where, std::move(cause), std::move(fix)).source = row.source;
        ++matches_.unmatched;
    }

    void report_strays(const std::vector<const Row*>& strays) {
        std::vector<LoneSentence> gone(strays.size());
        std::ranges::transform(strays, gone.begin(), [](const Row* row) { return LoneSentence{row->source}; });
        std::vector<LoneSentence> unclaimed;
        for (std::size_t i = 0; i < sentences_.size(); ++i) {
            if (matches_.rows[i].empty()) {
                unclaimed.push_back({sentences_[i].text});
            }
        }
        std::vector<std::string> fixes(strays.size(), "export a new file to see today's sentences");
        for (const auto& match : near_matches(gone, unclaimed)) {
            fixes[match.gone] =
                fmt::format(R"(if it translates "{}", put that in its place)", unclaimed[match.added].text);
        }
        for (std::size_t i = 0; i < strays.size(); ++i) {
            report_unmatched(*strays[i],
                             fmt::format(R"(the source has no "{}", so "{}" is left out)", strays[i]->source,
                                         strays[i]->translation),
                             fixes[i]);
        }
    }

    const std::vector<Sentence>& sentences_;
    const std::vector<std::string>& speakers_;
    Findings& findings_;
    std::unordered_map<std::string, std::size_t> numbers_;
    Matches matches_;
};

}  // namespace

Matches match_rows(const Sheet& sheet, const std::vector<Sentence>& sentences, const std::vector<std::string>& speakers,
                   Findings& findings) {
    return RowMatcher(sentences, speakers, findings).run(sheet);
}

}  // namespace xq::exchange
