#include "pipeline/game/content/course.hpp"

#include <fmt/core.h>

#include "pipeline/game/content/board_fields.hpp"

namespace xq {

std::vector<yaml::Node> some_values(const yaml::Node* node, Findings& findings) {
    if (node == nullptr) {
        return {};
    }
    auto values = mapped(yaml::one_or_many(*node), [](const yaml::Node* value) { return *value; });
    if (values.empty()) {
        findings.error("missing-field", node->where, "this list is empty", "give it at least one item");
    }
    return values;
}

CourseHeading read_course_heading(const yaml::Fields& fields, const std::string& kind, const std::string& name,
                                  ScriptBuilder& builder) {
    const yaml::Node& id = *fields.find(kind);
    CourseHeading course{builder.claim_id(kind, id), id.where};
    const auto note = fields.text("note");
    if (const auto* title = fields.require("title")) {
        course.title =
            builder.add_string(*title, {"lesson-item", course.id, "", note, id.where, kind + "/title", "", {name}});
    }
    if (const auto* about = fields.require("about")) {
        course.about = read_lines({*about}, {"shelf-about", course.id, "", note, id.where, kind + "/about"}, builder);
    }
    return course;
}

void check_step_count(const CourseHeading& course, std::string_view key, std::size_t count, std::size_t most,
                      Findings& findings) {
    if (count == 0 || count > most) {
        findings.error("bad-value", course.where, fmt::format("\"{}\" has {} {}", course.id, count, key),
                       fmt::format("give it 1 to {} under `{}`", most, key));
    }
}

StringDefaults step_defaults(const yaml::Node& step, const yaml::Fields& fields, const CourseHeading& course,
                             const std::string& role, const std::string& teacher, ScriptBuilder& builder) {
    const auto* speaker = fields.find("speaker");
    return {"banner",   course.id, speaker != nullptr ? builder.read_speaker(*speaker) : teacher, fields.text("note"),
            step.where, role};
}

std::string course_row(const std::string& label, std::string_view kind, const CourseHeading& course,
                       ContentTables& tables) {
    return fmt::format(".word {0}\n.dword ${1:08X}\n.addr {2}_about, {2}\n", course.title,
                       tables.save_keys.claim(kind, course.id, course.where, tables.output.findings), label);
}

std::string course_tables(const std::string& label, const CourseHeading& course, std::size_t steps) {
    return lines_table(label + "_about", course.about) + fmt::format("{}: .word {}\n", label, steps);
}

std::string step_row(const std::string& label) {
    return fmt::format(".addr {0}_position, {0}_say, {0}_done\n", label);
}

std::string step_tables(const std::string& label, const std::vector<int>& position, const StepWords& words) {
    return byte_table(label + "_position", position) + lines_table(label + "_say", words.say) +
           lines_table(label + "_done", words.done);
}

}  // namespace xq
