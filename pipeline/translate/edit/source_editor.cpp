#include "pipeline/translate/edit/source_editor.hpp"

#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/edit/splice.hpp"

namespace xq::edit {
namespace {

// Sets the text in the tree, and gives the file's text with the same change.
std::optional<std::string> set_in_tree(yaml::Node& node, const Location& where, const std::string& text,
                                       const Splicer& splicer) {
    std::optional<std::string> edited;
    for (auto& entry : node.entries) {
        if (!edited && entry.value.is_scalar() && entry.value.where == where) {
            edited = splicer.set_value(node, entry, text);
            entry.value.text = text;
        }
        edited = edited ? edited : set_in_tree(entry.value, where, text, splicer);
    }
    for (auto& item : node.items) {
        if (!edited && item.is_scalar() && item.where == where) {
            edited = splicer.set_item(node, item, text);
            item.text = text;
        }
        edited = edited ? edited : set_in_tree(item, where, text, splicer);
    }
    return edited;
}

}  // namespace

Change set_text_at(const Files& files, const Location& where, const std::string& text) {
    if (const auto* bytes = find_file(files, where.file.text())) {
        const TextFile file(*bytes);
        auto expected = file.root;
        if (const auto edited = set_in_tree(expected, where, to_nfc(text), Splicer(file.text, file))) {
            return {file.name, bytes->bytes, file.encode(*edited, expected)};
        }
    }
    throw Refused("there is no text at " + to_string(where), "read the project again");
}

}  // namespace xq::edit
