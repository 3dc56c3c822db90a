// The scenes and the decks of cards as their author arranges them: lists within lists, each item with its place in
// its file. It goes by the YAML, so it holds for a story with mistakes too.
#pragma once

#include <array>

#include "pipeline/translate/edit/tree_editor.hpp"
#include "pipeline/web/editor/snapshot.hpp"

namespace xq::serve {

struct StoryList;

/// A key, whom or what it names, and how: enter, cat, left.
using Direction = std::array<std::string, 3>;

struct StoryItem {
    std::string_view kind;  ///< One of line, beat, condition, answer and card.
    edit::Path path;
    const Row* row = nullptr;    ///< Its words. Null for a beat and a condition.
    const Row* title = nullptr;  ///< A card's.
    std::string mark;            ///< A condition's.
    std::vector<Direction> directions;
    bool has_diagram = false;
    std::vector<StoryList> lists;
};

struct StoryList {
    std::string_view kind;  ///< One of lines, answers and cards.
    edit::Path path;
    bool is_optional = false;  ///< Its key is left out while it is empty.
    std::vector<StoryItem> items;
};

/// A chapter, an ending, a scene or a deck.
struct Work {
    std::string file;
    std::string digest;  ///< Of the file.
    std::string kind;
    std::string id;
    const Row* title = nullptr;
    std::vector<StoryList> lists;
};

[[nodiscard]] std::vector<Work> works_of(const Snapshot& snapshot);

/// All of the file's, at any depth.
[[nodiscard]] std::vector<const StoryList*> lists_in(const std::vector<Work>& works, const std::string& file);

}  // namespace xq::serve
