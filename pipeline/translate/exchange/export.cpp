#include "pipeline/translate/exchange/export.hpp"

#include <fmt/core.h>
#include <unicode/brkiter.h>

#include <algorithm>
#include <memory>

#include "pipeline/text/layout/compositor.hpp"
#include "pipeline/text/load/origin.hpp"
#include "pipeline/text/load/variant.hpp"
#include "pipeline/translate/exchange/ids.hpp"
#include "pipeline/translate/memory.hpp"
#include "pipeline/translate/pieces.hpp"
#include "pipeline/translate/sentences.hpp"

namespace xq::exchange {
namespace {

constexpr std::string_view short_note = "A shorter wording, which is shown only where the full one does not fit.";
constexpr std::string_view gender_note = "Not a translation: the term's gender, as messages `select` on it.";

// The width of the narrowest box in which the text cannot wrap, or 0.
int one_line_width(const workbench::Uses& uses, const BoxSet& boxes, const Language& language) {
    int width = 0;
    for (const auto* use : uses) {
        const auto* box = use->box != no_box ? &boxes.boxes[use->box] : nullptr;
        if (box != nullptr && !frame_for(language, *box).wraps) {
            width = width == 0 ? box->width : std::min(width, box->width);
        }
    }
    return width;
}

class Exporter {
public:
    Exporter(const Project& project, const Language& language, const ExportRequest& request)
        : project_(project),
          language_(language),
          from_(request.from != nullptr ? *request.from : origin_of(project, language)),
          request_(request),
          sheet_{language.tag,
                 from_.tag,
                 {},
                 project.conventions.source_language,
                 project.conventions.reference_language} {}

    Sheet run() && {
        const Translation none;
        for (const auto& sentence : workbench::sentences_of(project_.script)) {
            const auto* found = language_.find(sentence.text);
            add_sentence(sentence, found != nullptr ? *found : none);
        }
        std::erase_if(sheet_.rows, [&](const Row& row) { return request_.only_todo && row.stage == Stage::done; });
        return std::move(sheet_);
    }

private:
    void add_sentence(const workbench::Sentence& sentence, const Translation& entry) {
        const auto contexts = sentence.contexts();
        for (const auto& context : contexts) {
            const auto* wording = entry.wording_for({.context = context});
            const bool is_general = context.empty() || (contexts.size() == 1 && !entry.contexts.contains(context));
            add_unit(entry, is_general ? "text" : field_name({"contexts", context}), sentence.uses_in(context),
                     {.context = context, .translation = wording != nullptr ? wording->text : ""});
        }
        const auto add_field = [&](const std::string& field, std::string_view context,
                                   const std::string& text) -> workbench::Briefing& {
            add_unit(entry, field, sentence.uses, {.context = std::string(context), .translation = text});
            return sheet_.rows.back().briefing;
        };
        for (const auto& [name, wording] : entry.speakers) {
            add_field(field_name({"speakers", name}), std::string(speaker_prefix) + name, wording.text).speaker = name;
        }
        if (!entry.short_wording.text.empty()) {
            add_field("short", short_context, entry.short_wording.text).note = short_note;
        }
        for (const auto& [name, wording] : entry.shorts) {
            add_field(field_name({"shorts", name}), std::string(short_prefix) + name, wording.text).note = short_note;
        }
        for (const auto& [name, wording] : entry.forms) {
            add_field(field_name({"forms", name}), std::string(form_prefix) + name, wording.text);
        }
        if (!entry.gender.empty()) {
            add_field("gender", gender_context, entry.gender).note = gender_note;
        }
    }

    [[nodiscard]] int string_showing(const workbench::Uses& uses, const std::string& context) const {
        const auto name = context.substr(context.find('=') + 1);
        const auto fit = [&](const SourceString* use) {
            return std::pair(use->box != no_box, !name.empty() && (use->speaker == name || use->context == name));
        };
        return project_.script.number_of(*std::ranges::max(uses, {}, fit));
    }

    // The nearest language that a variant takes this sentence from, or null.
    [[nodiscard]] const Language* base_wording(const std::string& sentence, const std::string& context) const {
        for (const auto* base = base_of(project_, language_); base != nullptr; base = base_of(project_, *base)) {
            if (base->is_source() || base->wording_for({sentence, context}) != nullptr) {
                return base;
            }
        }
        return nullptr;
    }

    // The row has its context and translation. `field` names where the entry keeps that.
    void add_unit(const Translation& entry, const std::string& field, const workbench::Uses& uses, Row row) {
        const auto& sentence = uses.front()->text;
        row.source = shown_source(from_, sentence, row.context);
        row.original = from_.is_source() ? "" : sentence;
        row.id = unit_id(sentence_id(sentence), row.context);
        row.where = uses.front()->where;
        row.string = string_showing(uses, row.context);
        const auto* reference = project_.reference() == &from_ ? nullptr : project_.reference();
        row.briefing = workbench::brief(uses, project_.boxes_of(language_), reference);
        row.max_width = one_line_width(uses, project_.boxes_of(language_), language_);
        if (const auto comment = entry.comments.find(field); comment != entry.comments.end()) {
            row.comment = without_padding(comment->second.text);
        }
        for (const auto& conflict : entry.conflicts) {
            if (field_name(conflict.field) == field) {
                row.suggestions += fmt::format("In conflict with: {}\n", conflict.wording.text);
            }
        }
        const auto& was = row.translation.empty() ? row.translation : entry.was.text;
        row.needs_review = !was.empty();
        row.was = was != sentence ? was : "";
        const auto* base = row.translation.empty() ? base_wording(sentence, row.context) : nullptr;
        if (base != nullptr) {
            row.suggestions +=
                fmt::format("Left empty, it follows {}: {}\n", base->tag, shown_source(*base, sentence, row.context));
        }
        row.stage = base != nullptr                            ? Stage::done
                    : row.translation.empty()                  ? Stage::untranslated
                    : !was.empty() || !row.suggestions.empty() ? Stage::to_review
                                                               : Stage::done;
        auto& about = row.briefing;
        for (auto* text : {&row.source, &row.context, &row.translation, &row.was, &row.original, &row.comment, &row.id,
                           &row.suggestions, &about.reference, &about.note, &about.box}) {
            *text = printable(*text);
        }
        row.where.file = printable(row.where.file.text());
        row.translation = with_spacing(row.translation, request_.spacing);
        row.mark = {language_.tag,
                    from_.tag,
                    fingerprint(row.id),
                    fingerprint(row.source),
                    fingerprint(row.translation),
                    fingerprint(was),
                    fingerprint(row.comment)};
        sheet_.rows.push_back(std::move(row));
    }

    const Project& project_;
    const Language& language_;
    const Language& from_;
    const ExportRequest& request_;
    Sheet sheet_;
};

}  // namespace

Sheet export_sheet(const Project& project, const Language& language, const ExportRequest& request) {
    return Exporter(project, language, request).run();
}

void add_suggestions(Sheet& sheet, const Project& project, const Language& language, const Files& strings) {
    std::vector<Row*> open;
    std::vector<std::string> sentences;
    for (auto& row : sheet.rows) {
        if (row.stage != Stage::done && row.context != gender_context) {
            open.push_back(&row);
            sentences.push_back(row.sentence());
        }
    }
    const auto& from = project.language(sheet.from);
    const auto recalled = workbench::recall(sentences, project, language, strings);
    for (std::size_t i = 0; i < open.size(); ++i) {
        for (const auto& [source, text, likeness] : recalled[i]) {
            open[i]->suggestions +=
                printable(fmt::format("Memory, {}% alike: {} → {}\n", likeness, shown_source(from, source, ""), text));
        }
        open[i]->suggestions = without_padding(open[i]->suggestions);
    }
}

std::string shown_source(const Language& from, const std::string& sentence, const std::string& context) {
    const auto* entry = from.find(sentence);
    if (entry == nullptr) {
        return sentence;
    }
    const auto name = context.substr(context.find('=') + 1);
    const auto form = context.starts_with(form_prefix) ? entry->forms.find(name) : entry->forms.end();
    const bool is_short = context.starts_with(short_prefix);
    const auto* wording =
        form != entry->forms.end() && !form->second.text.empty()
            ? &form->second
            : entry->wording_for({.context = is_short ? name : context,
                                  .speaker = is_short || context.starts_with(speaker_prefix) ? name : ""});
    return wording != nullptr ? wording->text : sentence;
}

WordCounts count_words(const Sheet& sheet) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createWordInstance(icu::Locale(sheet.from.c_str()), status));
    WordCounts counts;
    for (const auto& row : sheet.rows) {
        auto& count = row.stage == Stage::done        ? counts.done
                      : row.stage == Stage::to_review ? counts.to_review
                                                      : counts.untranslated;
        const auto text = icu::UnicodeString::fromUTF8(workbench::words_of(row.source));
        breaks->setText(text);
        while (row.context != gender_context && breaks->next() != icu::BreakIterator::DONE) {
            count += breaks->getRuleStatus() >= UBRK_WORD_NONE_LIMIT ? 1 : 0;
        }
    }
    return counts;
}

}  // namespace xq::exchange
