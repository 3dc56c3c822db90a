// Adds, removes and moves a YAML file's entries and items at any depth. No comment is ever dropped.
#pragma once

#include <optional>

#include "pipeline/translate/edit/changes.hpp"
#include "pipeline/translate/edit/outline.hpp"

namespace xq::edit {

/// From the root down: the keys of maps, and in lists the items' numbers, from 0.
using Path = std::vector<std::string>;

[[nodiscard]] Path below(Path path, std::string step);
[[nodiscard]] Path parent_of(Path path);

/// Each method throws Refused if a path leads nowhere.
class TreeEditor {
public:
    /// Throws Refused unless the file is valid YAML.
    explicit TreeEditor(const NamedBytes& file);

    [[nodiscard]] std::optional<yaml::Node> find(const Path& path) const;

    /// Gives an entry a value. A new one goes to `index` in its map, or last. A text that stood for the whole map
    /// becomes its entry `text`.
    void set(const Path& entry, const yaml::Node& value, std::size_t index = -1);
    /// Puts an item at this place of a list, which is made if its map lacks it.
    void insert(const Path& place, const yaml::Node& item);
    /// Removes an entry or an item, if it is there. Its comments stay where it stood.
    void erase(const Path& path);
    /// Takes an item and its comments to a place, as that is numbered beforehand. Gives its new path.
    Path move(const Path& item, Path place);

    /// Throws Refused if the file would not read back as meant.
    [[nodiscard]] Change change() const;

private:
    [[nodiscard]] Part& part_at(const Path& path);
    [[nodiscard]] Part& list_at(const Path& path);
    void put(const Path& place, Part item);

    std::string bytes_;
    TextFile file_;
    Part outline_;
};

}  // namespace xq::edit
