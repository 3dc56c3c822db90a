#include "pipeline/translate/update.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>

#include "pipeline/text/load/variant.hpp"
#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/edited_sentences.hpp"
#include "pipeline/translate/reworded.hpp"

namespace xq::workbench {
namespace {

using edit::TranslationFile;

class LanguageUpdate {
public:
    LanguageUpdate(const Project& project, const Files& strings, const std::string& tag, const Language* reference)
        : project_(project),
          tag_(tag),
          reference_(reference),
          is_variant_(project.find_language(tag) != nullptr && is_variant(project.language(tag))),
          sentences_(sentences_of(project.script)),
          editor_(strings, tag) {}

    UpdatePlan run() && {
        for (const auto& [source, old] : find_edited_sentences(project_, sentences_, editor_)) {
            carry(old, source);
        }
        retire_unused();
        for (const auto& sentence : sentences_) {
            place(sentence);
        }
        return {std::move(steps_), editor_.changes()};
    }

private:
    void record(Step::Kind kind, const std::string& source, const std::string& from = "") {
        steps_.push_back({kind, tag_, source, from});
    }

    void carry(const std::string& old, const std::string& source) {
        const auto& file = *editor_.holder(old);
        const auto kind = file.is_blank(old)                 ? Step::Kind::added
                          : file.get(old, {"was"}) == source ? Step::Kind::restored
                                                             : Step::Kind::carried;
        editor_.carry(old, source, edit::OldSentence::gone);
        record(kind, source, old);
    }

    void retire(edit::Block block) {
        auto& obsolete = editor_.obsolete();
        const auto source = block.source();
        if (!block.holds_work()) {
            return;
        }
        if (obsolete.has(source)) {
            const auto earlier = obsolete.take(source);
            block.lead.insert(0, earlier.lead + edit::emit_comment(edit::emit_entry(earlier.entry, 0)));
        }
        obsolete.insert(std::move(block));
        record(Step::Kind::retired, source);
    }

    void retire_unused() {
        std::set<std::string_view> live;
        for (const auto& sentence : sentences_) {
            live.insert(sentence.text);
        }
        for (auto* file : editor_.files()) {
            for (const auto& source : file->sources()) {
                if (!live.contains(source)) {
                    retire(file->take(source));
                }
            }
        }
    }

    [[nodiscard]] std::string remarks_on(const Sentence& sentence) const {
        const auto contexts = sentence.contexts();
        auto lines = to_lines(brief(sentence.uses, project_.boxes, reference_));
        if (contexts.size() > 1) {
            auto named = contexts;
            std::erase(named, "");
            lines += fmt::format("\nTo word its contexts apart: {{text: \"\", contexts: {{{}: \"\"}}}}",
                                 fmt::join(named, ": \"\", "));
        }
        return lines;
    }

    // Sees that the sentence is a key in the twin of a source file that uses it.
    void place(const Sentence& sentence) {
        const auto& source = sentence.text;
        auto* file = editor_.holder(source);
        const auto is_home = [&](const SourceString* use) { return editor_.home_name(*use) == file->name(); };
        const bool returns = editor_.obsolete().has(source) && (file == nullptr || file->is_blank(source));
        if (is_variant_ && !returns && file == nullptr) {
            return;
        }
        if (returns || file == nullptr || (!is_variant_ && std::ranges::none_of(sentence.uses, is_home))) {
            auto& home = editor_.home_of(*sentence.uses.front());
            const auto& after = last_placed_[home.name()];
            if (returns) {
                restore(source, file, home, after);
            } else if (file != nullptr) {
                home.insert(file->take(source), after);
            } else {
                home.add(source, remarks_on(sentence), after);
            }
            record(returns ? Step::Kind::restored : file != nullptr ? Step::Kind::moved : Step::Kind::added, source);
            file = &home;
        }
        file->refresh_remarks(source, remarks_on(sentence));
        last_placed_[file->name()] = source;
    }

    // `blank` is the file, if any, that has the sentence as a key without a translation.
    void restore(const std::string& source, TranslationFile* blank, TranslationFile& home, const std::string& after) {
        auto block = editor_.obsolete().take(source);
        if (blank != nullptr) {
            block.lead.insert(0, blank->take(source).lead);
        }
        home.insert(std::move(block), after);
    }

    const Project& project_;
    const std::string& tag_;
    const Language* reference_;
    bool is_variant_;  ///< It keeps only what differs, in whichever file its translator likes.
    std::vector<Sentence> sentences_;
    edit::DictionaryEditor editor_;
    std::map<std::string, std::string> last_placed_;  ///< By file.
    std::vector<Step> steps_;
};

std::string on_one_line(const std::string& text) {
    return text.find('\n') == std::string::npos ? text : edit::double_quote(text);
}

std::string describe_kind(const std::vector<Step>& steps, Step::Kind kind) {
    std::vector<std::pair<std::string, std::vector<std::string>>> groups;
    std::unordered_map<std::string, std::size_t> places;
    for (const auto& step : steps) {
        if (step.kind != kind) {
            continue;
        }
        const auto shown = kind == Step::Kind::carried
                               ? fmt::format("old: {}\n  new: {}", on_one_line(step.from), on_one_line(step.source))
                               : on_one_line(step.source);
        const auto [place, is_new] = places.emplace(shown, groups.size());
        (is_new ? groups.emplace_back(shown, 0) : groups[place->second]).second.push_back(step.language);
    }
    std::string lines;
    for (const auto& [shown, languages] : groups) {
        lines += fmt::format("  {}  ({})\n", shown, fmt::join(languages, ", "));
    }
    return lines;
}

}  // namespace

UpdatePlan plan_update(const Project& project, const Files& strings) {
    UpdatePlan plan;
    const auto update = [&](const Language& language, const Language* reference) {
        auto part = LanguageUpdate(project, strings, language.tag, reference).run();
        plan.steps.insert(plan.steps.end(), part.steps.begin(), part.steps.end());
        plan.changes.insert(plan.changes.end(), part.changes.begin(), part.changes.end());
    };
    // The reference goes first, since the others quote it as it will be.
    Language quoted;
    if (const auto* reference = project.reference()) {
        update(*reference, nullptr);
        quoted = as_updated(*reference, edit::with_changes(strings, plan.changes), project.conventions);
    }
    for (const auto& language : project.languages) {
        if (!language.is_source() && &language != project.reference()) {
            update(language, &quoted);
        }
    }
    mark_reworded(project, strings, plan);
    return plan;
}

edit::Changes plan_empty_dictionary(const Project& project, const std::string& tag) {
    const Files none;
    return LanguageUpdate(project, none, tag, project.reference()).run().changes;
}

std::string describe(const std::vector<Step>& steps) {
    constexpr std::array headings = {"Edited; the translations are carried over and marked needs-review:",
                                     "Back in the source; the translations are restored:",
                                     "Moved to another file:",
                                     "New; to be translated:",
                                     "Gone from the source; the translations are kept in obsolete.yaml:",
                                     "Reworded in the language that they were translated from; marked needs-review:"};
    std::string text;
    for (std::size_t kind = 0; kind < headings.size(); ++kind) {
        const auto lines = describe_kind(steps, static_cast<Step::Kind>(kind));
        text += lines.empty() ? "" : fmt::format("{}\n{}\n", headings[kind], lines);
    }
    return text;
}

}  // namespace xq::workbench
