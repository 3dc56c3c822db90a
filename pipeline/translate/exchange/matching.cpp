#include "pipeline/translate/exchange/matching.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/exchange/ids.hpp"

namespace xq::exchange {
namespace {

constexpr std::string_view replacement_sign = "\uFFFD";

bool has_wide_letters(const std::string& text) {
    return std::ranges::any_of(to_utf32(text), is_wide);
}

// Tells which sentence a row was exported for.
class SentenceIndex {
public:
    SentenceIndex(const std::vector<workbench::Sentence>& sentences, const Language& language,
                  const Language& obsolete) {
        for (const auto& sentence : sentences) {
            by_text_[sentence.text] = sentence.text;
            by_text_.emplace(without_padding(sentence.text), sentence.text);
            remember(sentence.text);
        }
        for (const auto* known : {&language, &obsolete}) {
            for (const auto& [key, entry] : known->dictionary) {
                remember(key);
                remember(entry.was.text);
            }
        }
        const auto wide = std::ranges::count_if(sentences, has_wide_letters, &workbench::Sentence::text);
        is_mostly_wide_ = 2 * wide > std::ssize(sentences);
    }

    [[nodiscard]] std::string sentence_of(const Row& row, bool shows_sentences) const {
        const auto& text = row.sentence();
        const auto id = sentence_id_in(row.id);
        if (id == sentence_id(text)) {
            return text;
        }
        auto live = by_text_.find(text);
        live = live != by_text_.end() ? live : by_text_.find(without_padding(text));
        const auto known = by_id_.find(id);
        // A row that was copied to make another keeps its id, so a sentence that stands there counts for more.
        if (live != by_text_.end() && (shows_sentences || !row.original.empty() || known == by_id_.end())) {
            return live->second;
        }
        return known != by_id_.end() ? known->second : without_padding(text);
    }

    // Question marks or replacement signs for its letters, or its UTF-8 read as Latin letters.
    [[nodiscard]] bool is_damaged(const Row& row, bool shows_sentences) const {
        const auto& text = row.sentence();
        if ((!shows_sentences && row.original.empty()) || by_text_.contains(text) ||
            sentence_id_in(row.id) == sentence_id(text)) {
            return false;
        }
        const auto letters = to_utf32(text);
        const auto is_misread = [](char32_t a, char32_t b) { return a >= 0xE3 && a <= 0xED && b >= 0x80 && b <= 0xBF; };
        return text.find(replacement_sign) != std::string::npos || text.find("???") != std::string::npos ||
               (is_mostly_wide_ && !has_wide_letters(text) &&
                (text.find('?') != std::string::npos ||
                 std::ranges::adjacent_find(letters, is_misread) != letters.end()));
    }

private:
    void remember(const std::string& text) { by_id_.emplace(sentence_id(text), text); }

    std::unordered_map<std::string, std::string> by_text_;  ///< Today's sentences.
    std::unordered_map<std::string, std::string> by_id_;    ///< Earlier ones too.
    bool is_mostly_wide_ = false;
};

std::vector<FileSentence> group_rows(Sheet& sheet, const SentenceIndex& index, const Project& project,
                                     const Language& language, Findings& findings) {
    const auto* from = project.find_language(sheet.from);
    const bool shows_sentences = from == nullptr || from->is_source();
    std::vector<FileSentence> groups;
    std::unordered_map<std::string, std::size_t> numbers;
    for (auto& row : sheet.rows) {
        if (!row.translation.empty() && index.is_damaged(row, shows_sentences)) {
            report_lost_letters(row.where, findings);
            return {};
        }
        auto sentence = index.sentence_of(row, shows_sentences);
        const auto is_for = [&](const std::string& id) {
            return row.mark->id == fingerprint(unit_id(id, row.context));
        };
        // The id is all that is left of an earlier sentence, if a tool has dropped its text.
        const bool is_lost = !shows_sentences && row.original.empty() && sentence == without_padding(row.source);
        if (row.mark &&
            (row.mark->language != language.tag || !is_for(is_lost ? sentence_id_in(row.id) : sentence_id(sentence)))) {
            row.mark.reset();
        }
        const auto [number, is_new] = numbers.emplace(sentence, groups.size());
        if (is_new) {
            groups.push_back({std::move(sentence)});
        }
        groups[number->second].rows.push_back(&row);
    }
    return groups;
}

bool names_other_field(const std::string& context) {
    return context.starts_with(speaker_prefix) || context.starts_with(form_prefix) ||
           context.starts_with(short_prefix) || context == short_context || context == gender_context;
}

std::vector<std::string> contexts_in(const FileSentence& sentence) {
    std::vector<std::string> contexts;
    for (const auto* row : sentence.rows) {
        if (!names_other_field(row->context) && std::ranges::count(contexts, row->context) == 0) {
            contexts.push_back(row->context);
        }
    }
    return contexts;
}

edit::Field field_without_context(const std::vector<std::string>& contexts, const FileSentence& exported) {
    if (contexts.size() != 1 || contexts[0].empty()) {
        return {"text"};
    }
    // It stands for the only context, unless that has a row of its own.
    const bool has_own_row = std::ranges::count(exported.rows, contexts[0], &Row::context) > 0;
    return has_own_row ? edit::Field() : edit::Field{"contexts", contexts[0]};
}

edit::Field field_of(const std::string& context, const std::vector<std::string>& contexts,
                     const std::vector<std::string>& speakers) {
    auto found = std::ranges::find(contexts, context);
    if (found == contexts.end()) {
        found = std::ranges::find_if(
            contexts, [&](const auto& known) { return strcasecmp(known.c_str(), context.c_str()) == 0; });
    }
    if (found != contexts.end()) {
        return {"contexts", *found};
    }
    const auto name = context.substr(context.find('=') + 1);
    if (context.starts_with(speaker_prefix) && std::ranges::count(speakers, name) > 0) {
        return {"speakers", name};
    }
    if (context.starts_with(form_prefix) && !name.empty()) {
        return {"forms", name};
    }
    if (context.starts_with(short_prefix) && !name.empty()) {
        return {"shorts", name};
    }
    if (context == short_context) {
        return {"short"};
    }
    return context == gender_context ? edit::Field{"gender"} : edit::Field();
}

void check_rows(const MatchedSentence& sentence, Findings& findings) {
    std::map<edit::Field, const Row*> firsts;
    for (const auto& [row, field] : sentence.rows) {
        if (is_changed(*row) && row->translation.find(replacement_sign) != std::string::npos) {
            findings.error("encoding", row->where,
                           "this translation has U+FFFD, which a program left where it could not read a letter",
                           "type the letters again, and save the file as UTF-8");
        }
        const auto* first = row->translation.empty() || field.empty() ? row : firsts.emplace(field, row).first->second;
        if (first->translation != row->translation) {
            findings.error(
                "duplicate-key", row->where,
                fmt::format(R"(the file is ambiguous: "{}" is translated as "{}" here and as "{}" at line {})",
                            row->source, row->translation, first->translation, first->where.line),
                "keep one of the two rows, or give each its context as in an exported file");
        }
    }
}

}  // namespace

std::vector<MatchedSentence> match_rows(Sheet& sheet, const std::vector<workbench::Sentence>& sentences,
                                        const Project& project, const Language& language, const Language& obsolete,
                                        Findings& findings) {
    const auto groups = group_rows(sheet, {sentences, language, obsolete}, project, language, findings);
    const auto fates = find_fates(groups, sentences, project, language, obsolete);
    std::vector<MatchedSentence> matches;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const bool is_live = fates[i].kind == Fate::Kind::same || fates[i].kind == Fate::Kind::edited;
        MatchedSentence match{groups[i].text, fates[i],
                              is_live ? fates[i].sentence->contexts() : contexts_in(groups[i])};
        for (const auto* row : groups[i].rows) {
            match.rows.push_back({row, row->context.empty()
                                           ? field_without_context(match.contexts, groups[i])
                                           : field_of(row->context, match.contexts, project.conventions.speakers)});
        }
        check_rows(match, findings);
        matches.push_back(std::move(match));
    }
    return matches;
}

bool is_changed(const Row& row) {
    return !row.translation.empty() && (!row.mark || row.mark->translation != fingerprint(row.translation));
}

}  // namespace xq::exchange
