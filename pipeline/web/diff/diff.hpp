// What a change to a project does to its screens.
#pragma once

#include "pipeline/web/diff/pixels.hpp"

namespace xq {

/// A string whose pixels differ in one language.
struct Change {
    std::string language;
    StringPair strings;
    std::string cause;  ///< "text", "source", "box" or "font".
    Sighting sighting;
};

struct ChangedFinding {
    const Finding* finding = nullptr;
    StringPair strings;  ///< That it is about, if any.
};

struct BankUse {
    std::string language;
    std::array<long, 2> text;  ///< The bytes before and after.
    std::array<long, 2> font;
};

/// It points into the two versions.
struct Diff {
    std::string old_name;
    const Version& before;
    const Version& after;
    std::vector<Change> changes;  ///< By language.
    std::vector<ChangedFinding> new_findings;
    std::vector<ChangedFinding> mended_findings;
    std::vector<BankUse> banks;  ///< Where it differs.

    /// The later one, unless it is removed.
    [[nodiscard]] const SourceString& source_of(const StringPair& pair) const;
    /// "3 strings changed in 2 languages. Findings: 1 new, 0 mended."
    [[nodiscard]] std::string summary() const;
};

[[nodiscard]] Diff compare_versions(std::string old_name, const Version& before, const Version& after);

/// In Markdown, for a review.
[[nodiscard]] std::string diff_as_text(const Diff& diff);
[[nodiscard]] std::string diff_as_json(const Diff& diff);
/// One file, which works offline.
[[nodiscard]] std::string diff_as_page(const Diff& diff);

}  // namespace xq
