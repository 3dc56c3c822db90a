#include "pipeline/web/editor/story.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "pipeline/base/hash.hpp"

namespace xq::serve {
namespace {

using edit::below;
using edit::Path;

class WorkReader {
public:
    explicit WorkReader(const std::vector<Row>& rows) {
        for (const Row& row : rows) {
            rows_.emplace(row.string->where, &row);
        }
    }

    void read(const NamedBytes& file, std::vector<Work>& works) const {
        Findings reported;
        const auto root = yaml::parse(file, reported).value_or(yaml::Node());
        const auto digest = Hasher().add(file.bytes).digest();
        for (std::size_t i = 0; i < root.items.size(); ++i) {
            const auto& entry = root.items[i];
            for (const auto* kind : {"chapter", "ending", "scene", "deck"}) {
                if (const auto* id = entry.find(kind)) {
                    works.push_back({file.name, digest, kind, id->text, row_at(entry.find("title")),
                                     read_lists(entry, {std::to_string(i)})});
                }
            }
        }
    }

private:
    [[nodiscard]] const Row* row_at(const yaml::Node* text) const {
        const auto* words = text != nullptr && text->find("text") != nullptr ? text->find("text") : text;
        const auto found = words != nullptr ? rows_.find(words->where) : rows_.end();
        return found != rows_.end() ? found->second : nullptr;
    }

    [[nodiscard]] std::vector<StoryList> read_lists(const yaml::Node& work, const Path& path) const {
        std::vector<StoryList> lists;
        for (const std::string key : {"lines", "before", "won", "lost", "cards"}) {
            if (work.find(key) != nullptr) {
                lists.push_back(read_list(key == "cards" ? "cards" : "lines", work, below(path, key)));
            }
        }
        return lists;
    }

    [[nodiscard]] StoryList read_list(std::string_view kind, const yaml::Node& owner, const Path& path) const {
        StoryList list{kind, path, kind == "lines" && path.size() > 2};
        if (const auto* node = owner.find(path.back())) {
            for (const auto& item : node->items) {
                list.items.push_back(read_item(kind, item, below(path, std::to_string(list.items.size()))));
            }
        }
        return list;
    }

    [[nodiscard]] StoryItem read_item(std::string_view list, const yaml::Node& node, const Path& path) const {
        StoryItem item{.path = path, .directions = directions_of(node)};
        if (list == "cards") {
            return {.kind = "card",
                    .path = path,
                    .row = row_at(node.find("text")),
                    .title = row_at(node.find("title")),
                    .has_diagram = node.find("diagram") != nullptr};
        }
        if (list == "answers") {
            item.kind = "answer";
            item.row = row_at(node.find("answer"));
            item.lists = {read_list("lines", node, below(path, "lines"))};
        } else if (const auto* mark = node.find("if")) {
            item.kind = "condition";
            item.mark = mark->text;
            item.lists = {read_list("lines", node, below(path, "then")), read_list("lines", node, below(path, "else"))};
        } else {
            item.row = node.is_scalar() ? row_at(&node) : row_at(node.find("text"));
            item.kind = item.row != nullptr ? "line" : "beat";
            if (node.find("choice") != nullptr) {
                item.lists = {read_list("answers", node, below(path, "choice"))};
            }
        }
        return item;
    }

    static std::vector<Direction> directions_of(const yaml::Node& node) {
        static const std::set<std::string_view> shown_otherwise = {"text",    "id",   "box",   "context", "note",
                                                                   "speaker", "face", "allow", "choice",  "answer",
                                                                   "lines",   "if",   "then",  "else"};
        std::vector<Direction> said;
        for (const auto& [key, value] : node.entries) {
            if (shown_otherwise.contains(key.text)) {
                continue;
            }
            if (value.is_scalar() || key.text == "board") {
                said.push_back({key.text, value.text, ""});
                continue;
            }
            for (const auto& item : value.items) {
                said.push_back({key.text, item.text, ""});
            }
            for (const auto& [who, how] : value.entries) {
                said.push_back({key.text, who.text, how.text});
            }
        }
        return said;
    }

    std::map<Location, const Row*> rows_;
};

void gather(const std::vector<StoryList>& lists, std::vector<const StoryList*>& all) {
    for (const StoryList& list : lists) {
        all.push_back(&list);
        for (const StoryItem& item : list.items) {
            gather(item.lists, all);
        }
    }
}

}  // namespace

std::vector<Work> works_of(const Snapshot& snapshot) {
    std::set<std::string> names;
    for (const SourceString& string : snapshot.project().script.strings) {
        if (string.role.ends_with("scene/line") || string.role.ends_with("card/text")) {
            names.insert(string.where.file.text());
        }
    }
    const WorkReader reader(snapshot.rows());
    std::vector<Work> works;
    for (const auto& name : names) {
        reader.read(*find_file(snapshot.text().files.strings, name), works);
    }
    std::ranges::stable_partition(works, [](const Work& work) { return work.kind != "deck"; });
    return works;
}

std::vector<const StoryList*> lists_in(const std::vector<Work>& works, const std::string& file) {
    std::vector<const StoryList*> all;
    for (const Work& work : works) {
        if (work.file == file) {
            gather(work.lists, all);
        }
    }
    return all;
}

}  // namespace xq::serve
