#include "pipeline/translate/edit/tree_editor.hpp"

#include <catch2/catch.hpp>
#include <random>

#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/edit/lines.hpp"
#include "tests/support/environment.hpp"

namespace xq::edit {
namespace {

using Kind = yaml::Node::Kind;

const std::string scene = R"(# c1 The heading.

- scene: one
  lines:
    # c2 About 甲.
    - speaker: a  # c3
      text: 甲
    - 乙  # c4
# c5 At the margin.
    - {speaker: b, text: "丙 # no comment"}  # c6

    - text: |
        丁
        # no comment either
      # c7 Inside.
      choice:
      - answer: 左
        lines: [戊, {text: 己}]
      -   answer: 右
    # c8 Below the last.

- deck: two
  cards:
    -
      title: '庚'
      text: >
        folded
        words
    - # c0 Behind a dash.
      title: 辛
# c9 The end.
)";

std::string edited(const std::string& text, const std::function<void(TreeEditor&)>& edit) {
    TreeEditor editor({"a.yaml", text});
    edit(editor);
    return editor.change().after;
}

yaml::Node& node_at(yaml::Node& root, const Path& path) {
    auto* node = &root;
    for (const auto& step : path) {
        node = node->is_list()
                   ? &node->items.at(std::stoi(step))
                   : &std::ranges::find(node->entries, step, [](const auto& one) { return one.key.text; })->value;
    }
    return *node;
}

void list_paths(const yaml::Node& node, const Path& path, std::vector<Path>& lists, std::vector<Path>& items) {
    if (node.is_list() && !path.empty()) {
        lists.push_back(path);
    }
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        if (!path.empty()) {
            items.push_back(below(path, std::to_string(i)));
        }
        list_paths(node.items[i], below(path, std::to_string(i)), lists, items);
    }
    for (const auto& [key, value] : node.entries) {
        list_paths(value, below(path, key.text), lists, items);
    }
}

// Drops the items that are marked as gone.
void sweep(yaml::Node& node) {
    std::erase_if(node.items, [](const yaml::Node& item) { return item.where.file == "gone"; });
    std::ranges::for_each(node.items, sweep);
    std::ranges::for_each(node.entries, sweep, &yaml::Entry::value);
}

yaml::Node awkward_scalar(std::mt19937& random) {
    static const std::vector<std::string> parts = {" ",  ": ", " #", "'", "\"", "\\", "\n",   "{",  "]",   ",",
                                                   "- ", "&",  "*",  "|", "no", "馬", "true", "-1", "---", "<b>"};
    yaml::Node text;
    for (auto count = 1 + random() % 4; count > 0; --count) {
        text.text += parts[random() % parts.size()];
    }
    return text;
}

// Makes one random edit, both by the editor and in a plain tree.
void edit_both(TreeEditor& editor, yaml::Node& model, std::mt19937& random) {
    std::vector<Path> lists;
    std::vector<Path> items;
    list_paths(model, {}, lists, items);
    const auto list = lists[random() % lists.size()];
    const auto index = random() % (node_at(model, list).items.size() + 1);
    const auto place = below(list, std::to_string(index));
    const auto put = [&](const yaml::Node& item) {
        auto& into = node_at(model, list).items;
        into.insert(into.begin() + index, item);
    };
    const auto text = awkward_scalar(random);
    const auto action = items.size() < 3 ? 0 : random() % 6;
    const auto item = action == 0 ? Path() : items[random() % items.size()];
    const std::string key = random() % 2 == 0 ? "speaker" : "text";
    if (action < 2) {
        const auto added = random() % 2 == 0 ? text : yaml::Node{.kind = Kind::map, .entries = {{{.text = key}, text}}};
        editor.insert(place, added);
        put(added);
    } else if (action == 2) {
        editor.erase(item);
        node_at(model, item).where.file = "gone";
    } else if (action == 3) {
        editor.set(below(item, key), text, 0);
        auto& map = node_at(model, item);
        map = map.is_map() ? map : yaml::Node{.kind = Kind::map, .entries = {{{.text = "text"}, map}}};
        if (map.find(key) == nullptr) {
            map.entries.insert(map.entries.begin(), {{.text = key}, {}});
        }
        node_at(map, {key}) = text;
    } else if (list.size() > item.size() && std::equal(item.begin(), item.end(), list.begin())) {
        CHECK_THROWS_AS(editor.move(item, place), Refused);
    } else {
        const auto moved = node_at(model, item);
        CHECK(same_content(editor.find(editor.move(item, place)).value(), moved));
        node_at(model, item).where.file = "gone";
        put(moved);
    }
    sweep(model);
}

}  // namespace

TEST_CASE("random edits of a tree give what they mean, and keep every comment", "[tree]") {
    std::mt19937 random(18);
    for (int round = 0; round < (test::full_run() ? 2000 : 40); ++round) {
        std::string text;
        for (const char c : scene) {
            text += c == '\n' && round % 2 == 1 ? std::string("\r\n") : std::string(1, c);
        }
        auto model = parse_clean(text).value();
        for (int step = 0; step < 10; ++step) {
            CAPTURE(round, step, text);
            text = edited(text, [&](TreeEditor& editor) { edit_both(editor, model, random); });
            CAPTURE(text);
            REQUIRE(same_content(parse_clean(text).value(), model));
            for (const char digit : std::string("0123456789")) {
                const auto comment = std::string("# c") + digit;
                REQUIRE(text.find(comment) != std::string::npos);
                REQUIRE(text.find(comment) == text.rfind(comment));
            }
            REQUIRE(std::ranges::count(text, '\r') == (round % 2 == 1 ? std::ranges::count(text, '\n') : 0));
        }
    }
}

TEST_CASE("an edit of a tree changes only its own lines", "[tree]") {
    const std::string two = "a:\n  # One.\n  - x: 1  # Why.\n  - {x: 2}\nb: [p,\n  q]\n";
    CHECK(edited(scene, [](TreeEditor&) {}) == scene);
    CHECK(edited(two, [](auto& editor) {
              editor.move({"a", "0"}, {"a", "2"});
          }) == "a:\n  - {x: 2}\n  # One.\n  - x: 1  # Why.\nb: [p,\n  q]\n");
    CHECK(edited(two, [](auto& editor) {
              editor.erase({"a", "0"});
          }) == "a:\n  # One.\n  # Why.\n  - {x: 2}\nb: [p,\n  q]\n");
    CHECK(edited(two, [](auto& editor) {
              editor.set({"a", "0", "x"}, {.text = "3"});
              editor.set({"a", "1", "y"}, {.text = "4"});
              editor.insert({"b", "2"}, {.text = "r"});
          }) == "a:\n  # One.\n  - x: \"3\"  # Why.\n  - {x: 2, y: 4}\nb: [p,\n  q, r]\n");
}

TEST_CASE("the shipped source comes out of the tree editor byte for byte", "[tree]") {
    for (const auto& file : std::filesystem::directory_iterator(test::source_dir() / "strings/source")) {
        const auto text = read_file(file.path()).value();
        CAPTURE(file.path());
        CHECK((edited(text, [](TreeEditor&) {}) == text));
    }
}

TEST_CASE("an edit that would change a shared value, or that leads nowhere, is refused", "[tree]") {
    const std::string shared = "a:\n  - &one {x: 1}\n  - *one\n";
    CHECK_THROWS_AS(edited(shared, [](auto& editor) { editor.erase({"a", "0"}); }), Refused);
    CHECK_THROWS_AS(edited(shared, [](auto& editor) { editor.move({"a", "1"}, {"a", "0"}); }), Refused);
    CHECK_THROWS_AS(edited(shared, [](auto& editor) { editor.insert({"a", "3"}, {.text = "z"}); }), Refused);
    CHECK_THROWS_AS(edited(shared, [](auto& editor) { editor.set({"b", "c"}, {.text = "z"}); }), Refused);
}

}  // namespace xq::edit
