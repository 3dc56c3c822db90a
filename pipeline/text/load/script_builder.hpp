// Gathers the strings of the source files. Each kind of content brings its own EntryReader.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/fields.hpp"
#include "pipeline/text/load/boxes.hpp"
#include "pipeline/text/load/script.hpp"

namespace xq {

/// What a string has unless it says otherwise.
struct StringDefaults {
    std::string box;
    std::string group;
    std::string speaker;
    std::string note;
    Location where;  ///< Of the line that chose the box.
    std::string role;
    std::string backdrop;
    Setting setting;
};

/// A text as the user meant it: without the line end that a YAML block leaves behind it.
[[nodiscard]] std::string read_user_text(const yaml::Node& node, Findings& findings);

class ScriptBuilder {
public:
    /// `boxes` is null if their file could not be read; no box is then called unknown.
    ScriptBuilder(const Conventions& conventions, const BoxSet* boxes, Findings& findings);

    /// Adds a string written as plain text, or as a map with `text` and any of id, box, context, note, speaker and
    /// face. Gives its number.
    int add_string(const yaml::Node& node, const StringDefaults& defaults);

    void add_term(const yaml::Node& entry);
    void add_argument(const yaml::Node& entry);
    /// Adds text for use outside the cartridge. `fields` may have text, context and note.
    void add_outside(std::string id, const yaml::Fields& fields);

    /// The node as an id, reported if another `kind` of thing ("list", "deck") has it too.
    [[nodiscard]] std::string claim_id(std::string_view kind, const yaml::Node& node);
    [[nodiscard]] std::string read_speaker(const yaml::Node& node);

    [[nodiscard]] const SourceString& string(int number) const { return script_.strings.at(number); }
    [[nodiscard]] const Needs& needs() const { return conventions_.needs; }
    [[nodiscard]] Findings& findings() { return findings_; }
    [[nodiscard]] Script finish() && { return std::move(script_); }

private:
    int add_to_cartridge(SourceString string, const Location& where);
    [[nodiscard]] SourceString read_wording(const yaml::Fields& fields, const Location& where);
    void set_text(SourceString& string, const yaml::Node& node);
    [[nodiscard]] int find_box(const yaml::Node& name);

    const Conventions& conventions_;
    const BoxSet* boxes_;
    std::vector<std::string> box_names_;
    Findings& findings_;
    Script script_;
    std::map<std::string, Location> ids_;
};

/// Reads the top-level entries of one kind, such as `- deck: …`.
class EntryReader {
public:
    virtual ~EntryReader() = default;
    /// The key that marks such an entry.
    [[nodiscard]] virtual std::string_view key() const = 0;
    virtual void read(const yaml::Node& entry, ScriptBuilder& builder) = 0;
};

/// Reads one source file: a list of entries.
void read_source_file(const yaml::Node& root, const std::vector<EntryReader*>& readers, ScriptBuilder& builder);

}  // namespace xq
