#include "pipeline/text/load/script_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"

namespace xq {
namespace {

void read_entry(const yaml::Node& entry, const std::vector<EntryReader*>& readers, ScriptBuilder& builder) {
    std::vector<std::string> kinds = {"text", "term", "argument"};
    for (auto* reader : readers) {
        if (entry.find(reader->key()) != nullptr) {
            reader->read(entry, builder);
            return;
        }
        kinds.emplace_back(reader->key());
    }
    if (entry.find("term") != nullptr) {
        builder.add_term(entry);
    } else if (entry.find("argument") != nullptr) {
        builder.add_argument(entry);
    } else if (entry.find("version") != nullptr) {
        yaml::Fields(entry, {"version"}, builder.findings()).check_version();
    } else if (!entry.is_map() || entry.entries.empty() || entry.find("text") != nullptr ||
               entry.find("box") != nullptr) {
        builder.add_string(entry, {});
    } else {
        const auto& key = entry.entries.front().key;
        builder.findings().error("unknown-field", key.where,
                                 fmt::format("no kind of entry starts with \"{}\"", key.text),
                                 suggest(key.text, kinds));
    }
}

// The values take the engine's order, in whichever they were written.
void meet_need(const ArgumentNeed& need, Argument& argument, Findings& findings) {
    auto values = need.values;
    std::ranges::copy_if(argument.values, std::back_inserter(values),
                         [&](const std::string& value) { return need.more && std::ranges::count(values, value) == 0; });
    if (!std::ranges::is_permutation(argument.values, values) ||
        (need.values.empty() && (argument.min > need.min || argument.max < need.max))) {
        const auto given = need.values.empty() ? fmt::format("range: [{}, {}]", need.min, need.max)
                                               : fmt::format("values: [{}]", fmt::join(values, ", "));
        findings.error("engine-need", argument.where,
                       fmt::format("the game gives \"{}\" other values than these", argument.name),
                       fmt::format("write `{}`", given));
        return;
    }
    argument.values = values;
}

}  // namespace

std::string read_user_text(const yaml::Node& node, Findings& findings) {
    auto text = yaml::as_text(node, findings);
    text.erase(text.find_last_not_of('\n') + 1);
    return trim(text).empty() ? "" : text;
}

ScriptBuilder::ScriptBuilder(const Conventions& conventions, const BoxSet* boxes, Findings& findings)
    : conventions_(conventions), boxes_(boxes), findings_(findings) {
    if (boxes != nullptr) {
        box_names_ = boxes->box_names();
    }
    const yaml::Node name{.where = {boxes_file, 1, 1}, .text = "language-name"};
    script_.strings.push_back({.note = "The language's own name, from its language.yaml.",
                               .id = claim_id("string", name),
                               .box = find_box(name),
                               .where = name.where});
}

int ScriptBuilder::find_box(const yaml::Node& name) {
    return boxes_ != nullptr ? yaml::as_choice(name, "box", box_names_, findings_).value_or(no_box) : no_box;
}

std::string ScriptBuilder::claim_id(std::string_view kind, const yaml::Node& node) {
    auto id = yaml::as_id(node, findings_);
    const auto [first, is_new] = ids_.emplace(fmt::format("{} {}", kind, id), node.where);
    if (!is_new && !id.empty()) {
        findings_.error("duplicate-key", node.where,
                        fmt::format("the {} \"{}\" is already at {}", kind, id, to_string(first->second)),
                        "give one of them another id");
    }
    return id;
}

std::string ScriptBuilder::read_speaker(const yaml::Node& node) {
    return yaml::as_choice(node, "speaker", conventions_.speakers, findings_) ? node.text : "";
}

void ScriptBuilder::set_text(SourceString& string, const yaml::Node& node) {
    string.text = read_user_text(node, findings_);
    string.where = node.where;
    if (string.text.empty() && node.is_scalar()) {
        findings_.error("missing-field", node.where, "this text is empty", "write the sentence, or remove the entry");
    }
}

SourceString ScriptBuilder::read_wording(const yaml::Fields& fields, const Location& where) {
    SourceString string{
        .context = fields.text("context"), .note = std::string(trim(fields.text("note"))), .where = where};
    if (const auto* text = fields.require("text")) {
        set_text(string, *text);
    }
    return string;
}

int ScriptBuilder::add_string(const yaml::Node& node, const StringDefaults& defaults) {
    const auto& faces = conventions_.faces;
    SourceString string{.face = faces.front()};
    if (node.is_map() && (node.find("text") != nullptr || node.entries.size() > 1)) {
        const yaml::Fields fields(node, {"text", "id", "box", "context", "note", "speaker", "face", "allow", "as"},
                                  findings_);
        string = read_wording(fields, node.where);
        string.face = faces[fields.choice("face", faces)];
        string.allow = fields.words("allow");
    } else {
        set_text(string, node);
    }
    if (const auto* id = node.find("id")) {
        string.id = claim_id("string", *id);
    }
    const auto* speaker = node.find("speaker");
    string.speaker = speaker != nullptr ? read_speaker(*speaker) : defaults.speaker;
    string.group = defaults.group;
    string.role = defaults.role;
    string.backdrop = defaults.backdrop;
    string.setting = defaults.setting;
    string.box_where = defaults.where;
    string.note = string.note.empty() ? defaults.note : string.note;
    if (const auto* box = node.find("box")) {
        string.box = find_box(*box);
        string.box_where = box->where;
    } else if (!defaults.box.empty()) {
        string.box = find_box({.where = defaults.where, .text = defaults.box});
    } else {
        findings_.error("missing-field", node.where, "this string has no box",
                        fmt::format("add `box:` with the name of one in {}", boxes_file));
    }
    return add_to_cartridge(std::move(string), node.where);
}

int ScriptBuilder::add_to_cartridge(SourceString string, const Location& where) {
    if (script_.strings.size() == conventions_.limits.strings) {
        findings_.error("limit", where, fmt::format("there are more than {} strings", conventions_.limits.strings),
                        "remove some");
    }
    script_.strings.push_back(std::move(string));
    return static_cast<int>(script_.strings.size()) - 1;
}

void ScriptBuilder::add_term(const yaml::Node& entry) {
    const yaml::Fields fields(entry, {"term", "text", "context", "note", "box", "except"}, findings_);
    auto term = read_wording(fields, entry.where);
    term.id = claim_id("term", *fields.find("term"));
    term.group = "glossary";
    term.except = fields.words("except");
    if (const auto* box = fields.find("box")) {
        auto string = term;
        string.id = claim_id("string", *fields.find("term"));
        string.box = find_box(*box);
        string.box_where = box->where;
        add_to_cartridge(std::move(string), entry.where);
    }
    script_.terms.push_back(std::move(term));
}

void ScriptBuilder::add_outside(std::string id, const yaml::Fields& fields) {
    script_.outside.emplace_back(read_wording(fields, {})).id = std::move(id);
}

void ScriptBuilder::add_argument(const yaml::Node& entry) {
    const yaml::Fields fields(entry, {"argument", "values", "range", "note"}, findings_);
    Argument argument{.name = claim_id("argument", *fields.find("argument")), .where = entry.where};
    if (argument.name.find('-') != std::string::npos) {
        findings_.error("bad-value", entry.where, "a placeholder's name cannot hold a hyphen", "write it as one word");
    }
    argument.values = mapped(fields.list("values"), [&](const auto& value) { return yaml::as_id(value, findings_); });
    const auto* range = fields.find("range");
    if (range != nullptr) {
        const auto ends = yaml::as_integers(*range, 2, 0, max_number, findings_);
        argument.min = std::min(ends[0], ends[1]);
        argument.max = std::max(ends[0], ends[1]);
    }
    if ((range != nullptr) != argument.values.empty()) {
        findings_.error("missing-field", entry.where, "an argument has either `values` or a `range`",
                        "write `values: [a, b]` for names, or `range: [0, 99]` for a number");
    }
    if (const auto* need = find_in(conventions_.needs.arguments, argument.name)) {
        meet_need(*need, argument, findings_);
    }
    const auto& limits = conventions_.limits;
    if (argument.values.size() > limits.values || script_.arguments.size() == limits.arguments) {
        findings_.error("limit", entry.where,
                        fmt::format("there may be {} arguments, of {} values each", limits.arguments, limits.values),
                        "use fewer");
        return;
    }
    script_.arguments.push_back(std::move(argument));
}

void read_source_file(const yaml::Node& root, const std::vector<EntryReader*>& readers, ScriptBuilder& builder) {
    for (const auto& entry : yaml::as_list(root, builder.findings())) {
        read_entry(entry, readers, builder);
    }
}

}  // namespace xq
