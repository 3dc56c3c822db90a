#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "pipeline/translate/exchange/sheet.hpp"
#include "pipeline/translate/exchange/xml.hpp"

namespace xq::exchange {
namespace {

constexpr int deepest_element = 64;

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) > 0;
}

// xml:space holds for all that is within its element.
Spacing spacing_in(pugi::xml_node node) {
    while (!node.empty() && node.attribute("xml:space").empty()) {
        node = node.parent();
    }
    return attribute_of(node, "xml:space") == "preserve" ? Spacing::kept : Spacing::collapsed;
}

std::optional<bool> review_state(const pugi::xml_node& unit, std::string_view state, const std::optional<Mark>& mark) {
    const auto approved = unit.attribute("approved");
    if (state.starts_with("needs-")) {
        // Tools change the state or the approval, and leave the other. The one that has changed counts.
        const bool went_out_flagged = mark ? !mark->was.empty() : state == "needs-review-translation";
        return !(approved.as_bool() && went_out_flagged);
    }
    if (is_one_of(state, {"translated", "final", "signed-off"})) {
        return false;
    }
    // "new" says nothing: it is left over where someone typed into the file.
    return approved.empty() ? std::nullopt : std::optional(!approved.as_bool());
}

class XliffReader {
public:
    XliffReader(const NamedBytes& text, Findings& findings) : text_(text), findings_(findings) {}

    Sheet read() && {
        pugi::xml_document document;
        const auto result =
            document.load_buffer(text_.bytes.data(), text_.bytes.size(), keeping_spaces, pugi::encoding_utf8);
        const auto root = document.document_element();
        if (!result) {
            findings_.error("syntax", locate(result.offset),
                            fmt::format("this is not valid XML: {}", result.description()),
                            "close every tag, and write &lt; for < and &amp; for & within a text");
        } else if (local_name(root) != "xliff" || attribute_of(root, "version").starts_with('2')) {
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
            sheet_.language = printable(attribute_of(group, "target-language"));
            sheet_.from = printable(attribute_of(group, "source-language"));
        }
        for (const auto& child : group.children()) {
            if (local_name(child) == "trans-unit") {
                read_unit(child);
            } else if (!is_too_deep(child, depth)) {
                read_group(child, depth + 1);
            }
        }
    }

    // XLIFF's own inline elements hold our markup, or stand for it. Any other is our markup, typed without escapes.
    std::string inner_text(const pugi::xml_node& node, int depth = 0) {
        std::string text;
        for (auto child = node.first_child(); !child.empty() && text.size() <= max_text_bytes;
             child = child.next_sibling()) {
            const auto name = local_name(child);
            if (child.type() != pugi::node_element || is_too_deep(child, depth)) {
                text += child.value();
            } else if (is_one_of(name, {"x", "bx", "ex", "ph", "bpt", "ept", "it"}) && !child.attribute("id").empty()) {
                text += code_of(child, depth);
            } else if (is_one_of(name, {"g", "mrk", "sub", "ph", "bpt", "ept", "it"})) {
                // <g> stands for a pair of codes, which a tool has made of the source's.
                const auto id = name == "g" ? attribute_of(child, "id") : "";
                text +=
                    codes_[{std::string(id), false}] + inner_text(child, depth + 1) + codes_[{std::string(id), true}];
            } else {
                text += child.first_child().empty() ? fmt::format("<{}/>", name)
                                                    : fmt::format("<{0}>{1}</{0}>", name, inner_text(child, depth + 1));
            }
        }
        return text;
    }

    std::string code_of(const pugi::xml_node& node, int depth) {
        auto code = node.first_child().empty() ? node.attribute("equiv-text").value() : inner_text(node, depth + 1);
        auto& known = codes_[{node.attribute("id").value(), is_one_of(local_name(node), {"ept", "ex"})}];
        known = code.empty() ? known : std::move(code);
        if (known.empty()) {
            findings_.error("bad-value", locate(node.offset_debug()),
                            "this placeholder does not say what it stands for",
                            "copy it from the source of the exported file");
        }
        return known;
    }

    void read_notes(const pugi::xml_node& unit, Row& row) {
        // The first release signed neither its note nor its unit.
        bool expects_briefing = !row.mark && unit.attribute("id").as_int() > 0;
        for (const auto& note : children_named(unit, "note")) {
            const auto from = attribute_of(note, "from");
            const auto text = inner_text(note);
            if (from != "developer" && !(from.empty() && expects_briefing)) {
                row.comment += text + '\n';
            } else if (!note.attribute("xml:lang").empty()) {
                row.original = text;
            } else if (const auto label = text.rfind(earlier_source_label); label != std::string::npos) {
                row.was = text.substr(label + earlier_source_label.size());
            }
            expects_briefing = expects_briefing && !from.empty();
        }
    }

    void read_unit(const pugi::xml_node& unit) {
        const auto target = child_named(unit, "target");
        Row row{.context = unit.attribute("resname").value(),
                .id = unit.attribute("id").value(),
                .mark = read_mark(attribute_of(unit, "extradata")),
                .spacing = spacing_in(target.empty() ? unit : target),
                .where = locate(unit.offset_debug())};
        codes_.clear();
        row.source = inner_text(child_named(unit, "source"));
        row.translation = inner_text(target);
        const auto state = attribute_of(target, "state");
        // Tools start a target as a copy of the source.
        if (is_one_of(state, {"new", "needs-translation"}) &&
            with_spacing(row.translation, Spacing::collapsed) == with_spacing(row.source, Spacing::collapsed)) {
            row.translation.clear();
        }
        row.needs_review = review_state(unit, state, row.mark);
        read_notes(unit, row);
        add_row(std::move(row), sheet_, findings_);
    }

    const NamedBytes& text_;
    Findings& findings_;
    Sheet sheet_;
    std::map<std::pair<std::string, bool>, std::string> codes_;  ///< The unit's, by id and whether they end a pair.
    std::ptrdiff_t counted_ = 0;
    int line_ = 1;
};

}  // namespace

Sheet read_xliff(const NamedBytes& text, Findings& findings) {
    return XliffReader(text, findings).read();
}

}  // namespace xq::exchange
