#include <algorithm>
#include <sstream>

#include "pipeline/translate/exchange/sheet.hpp"
#include "pipeline/translate/exchange/xml.hpp"
#include "pipeline/translate/pieces.hpp"

namespace xq::exchange {
namespace {

using workbench::Piece;

// On a line of its own. The library's indenting would put spaces into a text that starts with an element.
pugi::xml_node add_element(pugi::xml_node parent, const char* name,
                           std::initializer_list<std::pair<const char*, std::string>> attributes = {}) {
    std::string margin = "\n";
    for (auto above = parent; above.type() == pugi::node_element; above = above.parent()) {
        margin += "  ";
    }
    if (parent.first_child().empty()) {
        parent.append_child(pugi::node_pcdata).set_value(margin.substr(0, margin.size() - 2).c_str());
    }
    parent.insert_child_before(pugi::node_pcdata, parent.last_child()).set_value(margin.c_str());
    auto node = parent.insert_child_before(name, parent.last_child());
    for (const auto& [attribute, value] : attributes) {
        if (!value.empty()) {
            node.append_attribute(attribute) = value.c_str();
        }
    }
    return node;
}

// Tools pair the target's inline elements with the source's by id. `codes` holds the unit's so far; an id is a place
// in it.
void add_protected(pugi::xml_node parent, std::string_view text, std::vector<std::string_view>& codes) {
    std::vector<std::string_view> unused = codes;
    std::vector<pugi::xml_node> open;
    for (const auto& piece : workbench::split_into_pieces(text)) {
        const std::string content(piece.text);
        if (piece.kind != Piece::Kind::code) {
            parent.append_child(pugi::node_pcdata).set_value(content.c_str());
            continue;
        }
        const std::size_t place = std::ranges::find(unused, piece.text) - unused.begin();
        if (place == unused.size()) {
            codes.push_back(piece.text);
            unused.emplace_back();
        }
        unused[place] = {};
        auto node = parent.append_child("ph");
        node.append_attribute("id") = place + 1;
        node.text() = content.c_str();
        if (content.starts_with("</") && !open.empty()) {
            node.set_name("ept");
            open.back().set_name("bpt");
            node.attribute("id") = open.back().attribute("id").value();
            open.pop_back();
        } else if (content.starts_with('<') && !content.starts_with("</") && !content.ends_with("/>") &&
                   content != "<br>") {
            open.push_back(node);
        }
    }
}

void add_unit(pugi::xml_node body, const Row& row, const Sheet& sheet) {
    const bool is_done = !row.translation.empty() && row.needs_review != true;
    const auto unit = add_element(body, "trans-unit",
                                  {{"id", row.id},
                                   {"resname", row.context},
                                   // Without this, translate-toolkit counts every translation as unfinished.
                                   {"approved", is_done ? "yes" : ""},
                                   {"maxwidth", row.max_width > 0 ? std::to_string(row.max_width) : ""},
                                   {"size-unit", row.max_width > 0 ? "pixel" : ""},
                                   {"extradata", row.mark ? write_mark(*row.mark) : ""},
                                   {"xml:space", "preserve"}});
    std::vector<std::string_view> codes;
    add_protected(add_element(unit, "source"), row.source, codes);
    // Poedit and Weblate show needs-review-translation as finished. Weblate's "needs editing" is needs-translation,
    // so that cannot stand for an empty target.
    const char* state = is_done ? "translated" : row.translation.empty() ? "new" : "needs-l10n";
    add_protected(add_element(unit, "target", {{"state", state}}), row.translation, codes);
    const auto add_note = [&](const std::string& text, const char* from, const std::string& language = "") {
        if (!text.empty()) {
            add_element(unit, "note", {{"from", from}, {"xml:lang", language}}).text() = text.c_str();
        }
    };
    add_note(row.original, "developer", sheet.source_language);
    add_note(notes_of(row), "developer");
    add_note(row.was.empty() ? "" : std::string(earlier_source_label) + row.was, "developer");
    add_note(row.comment, "translator");
}

}  // namespace

std::string write_xliff(const Sheet& sheet) {
    pugi::xml_document document;
    auto root = document.append_child("xliff");
    root.append_attribute("version") = "1.2";
    root.append_attribute("xmlns") = "urn:oasis:names:tc:xliff:document:1.2";
    const auto file = add_element(root, "file",
                                  {{"original", "strings/source"},
                                   {"source-language", sheet.from},
                                   {"target-language", sheet.language},
                                   {"datatype", "plaintext"}});
    const auto body = add_element(file, "body");
    for (const auto& row : sheet.rows) {
        add_unit(body, row, sheet);
    }
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document.save(text, "", pugi::format_raw | pugi::format_no_declaration);
    return text.str() + '\n';
}

}  // namespace xq::exchange
