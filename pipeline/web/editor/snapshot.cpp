#include "pipeline/web/editor/snapshot.hpp"

#include <algorithm>

#include "pipeline/text/typesetter.hpp"
#include "pipeline/translate/edit/text_file.hpp"

namespace xq::serve {

Snapshot::Snapshot(Build result) : build_(std::move(result)), rows_(list_rows(project().script)) {}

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

LaidOutString Snapshot::lay_out(const Row& row, const Language& language, const std::string& text,
                                Findings& findings) const {
    if (row.string->box == no_box) {
        return {};
    }
    const bool is_translation = !language.is_source() && !row.is_language_name();
    const auto* author = &language;
    Wording wording{text};
    while (wording.text.empty() && is_translation) {
        author = project().fallback_of(*author);
        wording = own_wording(row, *author);
    }
    if (!author->usable) {
        return {};
    }
    // A new one each time: a typesetter counts all that it has expanded against the language's limit.
    Typesetter typesetter(project(), build_.text.fonts, *author);
    return typesetter.set(wording, is_translation ? &row.string->text : nullptr, project().boxes.boxes[row.string->box],
                          findings);
}

}  // namespace xq::serve
