#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "pipeline/base/unicode.hpp"
#include "pipeline/text/load/script.hpp"
#include "pipeline/translate/exchange/sheet.hpp"

namespace xq::exchange {
namespace {

constexpr int deepest_element = 64;

void set_attributes(pugi::xml_node node, std::initializer_list<std::pair<const char*, std::string>> attributes) {
    for (const auto& [name, value] : attributes) {
        if (!value.empty()) {
            node.append_attribute(name) = value.c_str();
        }
    }
}

pugi::xml_node add_text(pugi::xml_node parent, const char* name, const std::string& text) {
    auto node = parent.append_child(name);
    node.text() = text.c_str();
    return node;
}

void add_unit(pugi::xml_node body, const Row& row, std::size_t number, const Sheet& sheet) {
    const auto& about = row.briefing;
    auto unit = body.append_child("trans-unit");
    set_attributes(unit, {{"id", std::to_string(number)},
                          {"resname", row.context},
                          // Without this, Weblate and its kin count every translation as unfinished.
                          {"approved", row.translation.empty() || row.needs_review == true ? "" : "yes"},
                          {"maxwidth", about.width > 0 ? std::to_string(about.width) : ""},
                          {"size-unit", about.width > 0 ? "pixel" : ""},
                          {"xml:space", "preserve"}});
    add_text(unit, "source", row.source);
    const char* state = row.needs_review == true ? "needs-review-translation" : "translated";
    set_attributes(add_text(unit, "target", row.translation),
                   {{"state", row.translation.empty() ? "needs-translation" : state}});
    const auto note = workbench::to_lines(about) + (row.was.empty() ? "" : "\nThe source was: " + row.was);
    if (!note.empty()) {
        add_text(unit, "note", note);
    }
    if (!about.reference.empty()) {
        auto reference = unit.append_child("alt-trans");
        set_attributes(reference, {{"alttranstype", "reference"}});
        set_attributes(add_text(reference, "target", about.reference), {{"xml:lang", sheet.reference_language}});
    }
}

// Without any namespace prefix.
std::string_view local_name(const pugi::xml_node& node) {
    const std::string_view name = node.name();
    return name.substr(name.find(':') + 1);
}

pugi::xml_node child_named(const pugi::xml_node& node, std::string_view name) {
    return node.find_child([&](const pugi::xml_node& child) { return local_name(child) == name; });
}

class XliffReader {
public:
    XliffReader(const NamedBytes& text, Findings& findings) : text_(text), findings_(findings) {}

    Sheet read() && {
        pugi::xml_document document;
        const auto result = document.load_buffer(text_.bytes.data(), text_.bytes.size(),
                                                 pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
        const auto root = document.document_element();
        if (!result) {
            findings_.error("syntax", locate(result.offset),
                            fmt::format("this is not valid XML: {}", result.description()),
                            "close every tag, and write &lt; for < and &amp; for & within a text");
        } else if (local_name(root) != "xliff" ||
                   std::string_view(root.attribute("version").value()).starts_with('2')) {
            findings_.error("syntax", locate(root.offset_debug()), "this is not XLIFF 1.2", "save it as XLIFF 1.2");
        } else {
            read_group(root, 0);
        }
        return std::move(sheet_);
    }

private:
    // Places are asked for in the file's order.
    Location locate(std::ptrdiff_t offset) {
        const auto end = std::clamp<std::ptrdiff_t>(offset, counted_, std::ssize(text_.bytes));
        line_ += static_cast<int>(std::count(text_.bytes.begin() + counted_, text_.bytes.begin() + end, '\n'));
        counted_ = end;
        return {text_.name, line_};
    }

    bool is_too_deep(const pugi::xml_node& node, int depth) {
        if (depth > deepest_element) {
            findings_.error("limit", locate(node.offset_debug()),
                            fmt::format("tags are nested past the limit of {} levels", deepest_element),
                            "nest them less");
        }
        return depth > deepest_element;
    }

    void read_group(const pugi::xml_node& group, int depth) {
        if (local_name(group) == "file" && sheet_.language.empty()) {
            sheet_.language = group.attribute("target-language").value();
        }
        for (const auto& child : group.children()) {
            if (local_name(child) == "trans-unit") {
                read_unit(child);
            } else if (!is_too_deep(child, depth)) {
                read_group(child, depth + 1);
            }
        }
    }

    // Tools wrap parts of a text in XLIFF's own inline tags. Any other tag is our markup, typed without escapes.
    std::string inner_text(const pugi::xml_node& node, int depth) {
        std::string text;
        for (const auto& child : node.children()) {
            const auto name = local_name(child);
            const auto is_any = [&](std::initializer_list<std::string_view> names) {
                return std::ranges::count(names, name) > 0;
            };
            if (child.type() != pugi::node_element || is_too_deep(child, depth)) {
                text += child.value();
            } else if (is_any({"x", "bx", "ex"}) && !child.attribute("id").empty()) {
                text += placeholder_text(child);
            } else if (is_any({"g", "mrk", "ph", "bpt", "ept", "it", "sub"})) {
                text += inner_text(child, depth + 1);
            } else {
                text += child.first_child().empty() ? fmt::format("<{}/>", name)
                                                    : fmt::format("<{0}>{1}</{0}>", name, inner_text(child, depth + 1));
            }
        }
        return text;
    }

    std::string placeholder_text(const pugi::xml_node& node) {
        const auto text = node.attribute("equiv-text");
        if (text.empty()) {
            findings_.error("bad-value", locate(node.offset_debug()),
                            "this placeholder does not say what it stands for",
                            "write the markup as text, as in the exported file");
        }
        return text.value();
    }

    void read_unit(const pugi::xml_node& unit) {
        Row row;
        row.where = locate(unit.offset_debug());
        row.trimmed = std::string_view(unit.attribute("xml:space").value()) != "preserve";
        const auto text_in = [&](const pugi::xml_node& node) {
            const auto text = to_nfc(to_utf8(to_utf32(inner_text(node, 0))));
            return row.trimmed ? without_padding(text) : text;
        };
        const auto target = child_named(unit, "target");
        row.source = text_in(child_named(unit, "source"));
        row.translation = text_in(target);
        row.context = to_nfc(to_utf8(to_utf32(unit.attribute("resname").value())));
        // "new" and "needs-translation" say nothing: they are left over where someone typed into the file.
        const std::string_view state = target.attribute("state").value();
        if (unit.attribute("approved").as_bool() || state == "translated" || state == "final" ||
            state == "signed-off") {
            row.needs_review = false;
        } else if (state.starts_with("needs-") && state != "needs-translation") {
            row.needs_review = true;
        }
        sheet_.rows.push_back(std::move(row));
    }

    const NamedBytes& text_;
    Findings& findings_;
    Sheet sheet_;
    std::ptrdiff_t counted_ = 0;
    int line_ = 1;
};

}  // namespace

std::string write_xliff(const Sheet& sheet) {
    pugi::xml_document document;
    set_attributes(document.append_child(pugi::node_declaration), {{"version", "1.0"}, {"encoding", "UTF-8"}});
    auto root = document.append_child("xliff");
    set_attributes(root, {{"version", "1.2"}, {"xmlns", "urn:oasis:names:tc:xliff:document:1.2"}});
    auto file = root.append_child("file");
    set_attributes(file, {{"original", "strings/source"},
                          {"source-language", sheet.source_language},
                          {"target-language", sheet.language},
                          {"datatype", "plaintext"}});
    const auto body = file.append_child("body");
    for (std::size_t i = 0; i < sheet.rows.size(); ++i) {
        add_unit(body, sheet.rows[i], i + 1, sheet);
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

Sheet read_xliff(const NamedBytes& text, Findings& findings) {
    return XliffReader(text, findings).read();
}

}  // namespace xq::exchange
