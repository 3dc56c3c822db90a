// What lessons and small games share: a place on a list, and steps in which a teacher speaks.
#pragma once

#include <string>
#include <vector>

#include "pipeline/base/fields.hpp"
#include "pipeline/game/content/lists.hpp"

namespace xq {

inline constexpr int course_step_size = 16;

struct CourseHeading {
    std::string id;
    Location where;
    int title = 0;
    std::vector<SpokenLine> about;
};

struct StepWords {
    std::vector<SpokenLine> say;
    std::vector<SpokenLine> done;
};

/// A key's one value or list of them; an empty list is reported.
[[nodiscard]] std::vector<yaml::Node> some_values(const yaml::Node* node, Findings& findings);

/// `kind` is the entry's key, and `name` what translators see above its texts: "Lesson 2".
[[nodiscard]] CourseHeading read_course_heading(const yaml::Fields& fields, const std::string& kind,
                                                const std::string& name, ScriptBuilder& builder);

/// Reports a list of steps under `key` that is empty, or longer than `most`.
void check_step_count(const CourseHeading& course, std::string_view key, std::size_t count, std::size_t most,
                      Findings& findings);

/// For a step's lines, which `teacher` says unless the step names a `speaker`.
[[nodiscard]] StringDefaults step_defaults(const yaml::Node& step, const yaml::Fields& fields,
                                           const CourseHeading& course, const std::string& role,
                                           const std::string& teacher, ScriptBuilder& builder);

/// The start of a course's row, whose steps are at `label`. It refers to what `course_tables` writes.
[[nodiscard]] std::string course_row(const std::string& label, std::string_view kind, const CourseHeading& course,
                                     ContentTables& tables);
[[nodiscard]] std::string course_tables(const std::string& label, const CourseHeading& course, std::size_t steps);

/// The same for a step.
[[nodiscard]] std::string step_row(const std::string& label);
[[nodiscard]] std::string step_tables(const std::string& label, const std::vector<int>& position,
                                      const StepWords& words);

}  // namespace xq
