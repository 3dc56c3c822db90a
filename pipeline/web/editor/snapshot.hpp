// One build, kept in memory so that requests can be answered from it while the next is under way.
#pragma once

#include <map>
#include <mutex>

#include "pipeline/project/build.hpp"
#include "pipeline/snes/screens/staging.hpp"
#include "pipeline/text/typesetter.hpp"
#include "pipeline/web/editor/rows.hpp"

namespace xq::serve {

/// By the language whose wording they set.
using Typesetters = std::map<const Language*, Typesetter>;

/// Safe to share between threads.
class Snapshot {
public:
    explicit Snapshot(Build result);

    [[nodiscard]] const Build& build() const { return build_; }
    [[nodiscard]] const LoadedText& text() const { return build_.text; }
    [[nodiscard]] const Project& project() const { return text().project; }
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    [[nodiscard]] const screens::Staging& staging() const { return staging_; }
    /// Throws edit::Refused if there is no such row any more.
    [[nodiscard]] const Row& row(std::string_view key) const;
    /// The language's place on the title menu.
    [[nodiscard]] int number_of(const Language& language) const;

    /// Lays the text out as the build would; an empty one gives what the build shows in its place. The result has no
    /// cases if the row has no box, or the language's settings are at fault. Many texts go faster with `shared`
    /// typesetters, which tell of a faulty letter only once.
    [[nodiscard]] LaidOutString lay_out(const Row& row, const Language& language, const std::string& text,
                                        Findings& findings, Typesetters* shared = nullptr) const;

private:
    Build build_;
    std::vector<Row> rows_;
    screens::Staging staging_;
    // A keystroke in a term changes one case of each string that names it. The other cases are kept here.
    mutable std::mutex layouts_mutex_;
    mutable Cache no_files_;
    mutable std::map<std::string, LayoutCache> layouts_;  ///< By language.
};

}  // namespace xq::serve
