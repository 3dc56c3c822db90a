#include "pipeline/translate/edit/tree_editor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/edit/lines.hpp"
#include "pipeline/translate/edit/splice.hpp"

namespace xq::edit {
namespace {

using Kind = yaml::Node::Kind;
using Role = Part::Role;

std::size_t number_in(const std::string& step) {
    const bool is_number = !step.empty() && step.find_first_not_of("0123456789") == std::string::npos;
    return is_number ? std::strtoul(step.c_str(), nullptr, 10) : -1;
}

// The number of parts, if it has no such part.
std::size_t index_in(const Part& open, const std::string& step) {
    return open.value.is_list() ? std::min(number_in(step), open.parts.size())
                                : std::ranges::find(open.parts, step, &Part::key) - open.parts.begin();
}

Refused nowhere(const std::string& file, const Path& path) {
    return {fmt::format("{} has nothing at {}", file, fmt::join(path, "/")), "load the page again"};
}

// In lines of their own, but for what is marked as in braces.
Part written(Role role, const std::string& key, const yaml::Node& value) {
    Part part{role, key};
    part.rewrite(value);
    if (value.is_scalar() || value.in_braces) {
        return part;
    }
    part = part.opened();
    for (auto& inner : part.parts) {
        inner = written(inner.role, inner.key, yaml::Node(inner.value));
    }
    return part;
}

// Changes the lines of an entry that is not open, if the splicer can find its way in them.
template <class Splice>
bool splice_entry(Part& part, const TextFile& file, const Splice& splice) {
    const auto root = part.role == Role::entry ? parse_clean(part.body) : std::nullopt;
    if (root && root->entries.size() == 1) {
        part.body = splice(Splicer(part.body, file), *root);
        return true;
    }
    return false;
}

// What was written in braces stays so, unless it has lines of its own to gain or lose.
template <class Edit>
void edit_in_style(Part& part, const Edit& edit) {
    const bool stays_closed = !part.is_open && part.value.in_braces;
    part = part.opened();
    edit();
    if (stays_closed && std::ranges::none_of(part.parts, &Part::is_open)) {
        auto content = part.content();
        content.in_braces = true;
        part.rewrite(std::move(content));
    }
}

}  // namespace

Path below(Path path, std::string step) {
    path.push_back(std::move(step));
    return path;
}

Path parent_of(Path path) {
    path.resize(std::max<std::size_t>(path.size(), 1) - 1);
    return path;
}

TreeEditor::TreeEditor(const NamedBytes& file) : bytes_(file.bytes), file_(file) {
    Findings none;
    outline_ = outline_of(decode_text(file, none).value(), file_.root);
}

std::optional<yaml::Node> TreeEditor::find(const Path& path) const {
    const auto root = outline_.content();
    const yaml::Node* node = &root;
    for (const auto& step : path) {
        node = number_in(step) < node->items.size() ? &node->items[number_in(step)] : node->find(step);
        if (node == nullptr) {
            return std::nullopt;
        }
    }
    return *node;
}

Part& TreeEditor::part_at(const Path& path) {
    Part* part = &outline_;
    for (const auto& step : path) {
        if (!part->is_open) {
            *part = part->opened();
        }
        const auto index = index_in(*part, step);
        if (index == part->parts.size()) {
            throw nowhere(file_.name, path);
        }
        part = &part->parts[index];
    }
    return *part;
}

void TreeEditor::set(const Path& entry, const yaml::Node& value, std::size_t index) {
    Part& map = part_at(parent_of(entry));
    if (entry.empty() || map.value.is_list()) {
        throw nowhere(file_.name, entry);
    }
    if (map.is_scalar()) {
        auto text = written(Role::entry, "text", map.value);
        map.value = {.kind = Kind::map};
        map = map.opened();
        map.parts.push_back(std::move(text));
    }
    edit_in_style(map, [&] {
        const auto known = index_in(map, entry.back());
        auto fresh = written(Role::entry, entry.back(), value);
        if (known == map.parts.size()) {
            map.parts.insert(map.parts.begin() + std::min(index, known), std::move(fresh));
            return;
        }
        Part& old = map.parts[known];
        const auto splice = [&](const Splicer& splicer, const yaml::Node& root) {
            return splicer.set_value(root, root.entries.front(), value.text);
        };
        if (old.is_scalar() && value.is_scalar() && splice_entry(old, file_, splice)) {
            old.value = value;
        } else {
            fresh.lead = old.lead + comments_in(old.lines());
            old = std::move(fresh);
        }
    });
}

Part& TreeEditor::list_at(const Path& path) {
    if (const auto list = find(path); !list || list->is_empty()) {
        set(path, {.kind = Kind::list});
    }
    Part& list = part_at(path);
    if (!list.value.is_list()) {
        throw nowhere(file_.name, below(path, "0"));
    }
    return list;
}

void TreeEditor::put(const Path& place, Part item) {
    Part& list = list_at(parent_of(place));
    list = list.opened();
    if (place.empty() || number_in(place.back()) > list.parts.size()) {
        throw nowhere(file_.name, place);
    }
    list.parts.insert(list.parts.begin() + number_in(place.back()), std::move(item));
}

void TreeEditor::insert(const Path& place, const yaml::Node& item) {
    Part& list = list_at(parent_of(place));
    const auto append = [&](const Splicer& splicer, const yaml::Node& root) {
        return splicer.append_item(root.entries.front().value, item.text);
    };
    if (!list.is_open && list.value.in_braces && item.is_scalar() && !place.empty() &&
        number_in(place.back()) == list.value.items.size() && splice_entry(list, file_, append)) {
        list.value.items.push_back(item);
    } else {
        put(place, written(Role::item, "", item));
    }
}

void TreeEditor::erase(const Path& path) {
    if (path.empty() || !find(path)) {
        return;
    }
    Part& parent = part_at(parent_of(path));
    edit_in_style(parent, [&] {
        const auto gone = parent.parts.begin() + index_in(parent, path.back());
        const auto comments = comment_lines(gone->lead).empty() ? "" : gone->lead;
        const auto kept = comments + comments_in(gone->lines());
        const auto next = parent.parts.erase(gone);
        (next != parent.parts.end() ? next->lead : parent.tail).insert(0, kept);
    });
}

Path TreeEditor::move(const Path& item, Path place) {
    const auto list = parent_of(item);
    Part moved = part_at(item);
    if (moved.role != Role::item || place.empty() ||
        (place.size() > item.size() && std::equal(item.begin(), item.end(), place.begin()))) {
        throw Refused("nothing can be moved into itself", "choose another place");
    }
    auto& siblings = part_at(list).parts;
    siblings.erase(siblings.begin() + number_in(item.back()));
    if (place.size() > list.size() && std::equal(list.begin(), list.end(), place.begin()) &&
        number_in(place[list.size()]) > number_in(item.back())) {
        place[list.size()] = std::to_string(number_in(place[list.size()]) - 1);
    }
    put(place, std::move(moved));
    return place;
}

Change TreeEditor::change() const {
    return {file_.name, bytes_, file_.encode(file_.with_line_ends(outline_.lines()), outline_.content())};
}

}  // namespace xq::edit
