// A three-way merge of YAML, by key and by list item. Whatever only one side changed is taken with its own lines.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "pipeline/translate/edit/outline.hpp"

namespace xq::edit {

struct MergeRules {
    /// `path` has the keys and names that lead to the part, its own included.
    using Test = std::function<bool(const std::vector<std::string>& path, const Part& part)>;
    static bool never(const std::vector<std::string>& /*path*/, const Part& /*part*/) { return false; }

    /// What names a list's item, such as its id; "" if nothing does. Items without a name are paired by likeness.
    std::function<std::string(const yaml::Node& item)> name_of = [](const yaml::Node&) { return ""; };
    /// Whether each of the file's entries is one value, whose fields make no sense apart.
    bool entries_are_whole = false;
    /// Whether a list of plain values is merged by item. Others, such as a size or rows of pixels, are one value.
    Test is_collection = never;
    /// Whether something that we removed is needed.
    Test comes_back = never;
    /// Whether something that we edited and they removed would now be an error. It is then kept as a comment.
    Test cannot_stay = never;
};

struct Conflict {
    enum class Kind { both_changed, we_removed, they_removed, commented_out };

    Kind kind = Kind::both_changed;
    std::vector<std::string> path;
    std::string theirs;  ///< Their value, if they have one.
};

struct Rewording {
    std::string from;
    std::string to;
};

struct Merged {
    Part file;
    std::vector<Conflict> conflicts;    ///< In each, our side has stayed.
    std::vector<Rewording> rewordings;  ///< Our texts that theirs have replaced.
};

[[nodiscard]] Merged merge_outlines(const Part& base, const Part& ours, const Part& theirs, const MergeRules& rules);

}  // namespace xq::edit
