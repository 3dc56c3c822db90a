#include "pipeline/web/editor/snapshot.hpp"

#include <algorithm>

#include "pipeline/text/typeset.hpp"
#include "pipeline/translate/edit/text_file.hpp"

namespace xq::serve {

Snapshot::Snapshot(Build result)
    : build_(std::move(result)), rows_(list_rows(project().script)), staging_(screens::stage_screens(project())) {}

const Row& Snapshot::row(std::string_view key) const {
    const auto found = std::ranges::find(rows_, key, &Row::key);
    if (found == rows_.end()) {
        throw edit::Refused("this sentence has changed in the source, or has gone", "choose it again from the list");
    }
    return *found;
}

int Snapshot::number_of(const Language& language) const {
    return static_cast<int>(&language - project().languages.data());
}

LaidOutString Snapshot::lay_out(const Row& row, const Language& language, const std::string& text, Findings& findings,
                                Typesetters* shared) const {
    if (row.string->box == no_box) {
        return {};
    }
    const bool is_translation = row.is_translatable_in(language);
    const auto* author = &language;
    Wording wording{text};
    while (wording.text.empty() && is_translation) {
        author = project().fallback_of(*author);
        wording = own_wording(row, *author);
    }
    if (!author->usable) {
        return {};
    }
    const auto* entry = is_translation ? author->find(row.string->text) : nullptr;
    const Leeway leeway{entry != nullptr ? entry->short_for(*row.string) : nullptr,
                        !author->narrow_chain.empty() && is_in_narrow_menu(project(), build_.text.fonts, language,
                                                                           project().script.number_of(*row.string))};
    const std::lock_guard lock(layouts_mutex_);
    auto& layouts = layouts_.try_emplace(language.tag, no_files_, build_.text.fonts, language.tag).first->second;
    // None outlasts a request: a typesetter counts all that it has expanded against the language's limit.
    Typesetters own;
    auto& typesetters = shared != nullptr ? *shared : own;
    auto& typesetter =
        typesetters.try_emplace(author, project(), build_.text.fonts, *author, nullptr, &layouts).first->second;
    return typesetter.set(wording, is_translation ? &row.string->text : nullptr,
                          project().boxes_of(language).boxes[row.string->box], findings, leeway);
}

}  // namespace xq::serve
