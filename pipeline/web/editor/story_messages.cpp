// The JSON of the page's story view.
#include "pipeline/web/editor/json.hpp"
#include "pipeline/web/editor/messages.hpp"

namespace xq::serve {
namespace {

using nlohmann::json;

std::string key_of(const Row* row) {
    return row != nullptr ? row->key : "";
}

json lists_json(const std::vector<StoryList>& lists);

json item_json(const StoryItem& item) {
    const SourceString none;
    const auto& string = item.row != nullptr ? *item.row->string : none;
    const auto picture = string.setting.figures.find("picture");
    return {{"kind", item.kind},
            {"path", item.path},
            {"key", key_of(item.row)},
            {"title", key_of(item.title)},
            {"speaker", string.speaker},
            {"face", string.face},
            {"picture", picture != string.setting.figures.end() ? picture->second.name : ""},
            {"hasDiagram", item.has_diagram},
            {"mark", item.mark},
            {"directions", item.directions},
            {"lists", lists_json(item.lists)}};
}

json lists_json(const std::vector<StoryList>& lists) {
    return mapped(lists, [](const StoryList& list) {
        return json{{"kind", list.kind}, {"path", list.path}, {"items", mapped(list.items, item_json)}};
    });
}

}  // namespace

StoryEdit read_story_edit(const std::string& body) {
    return read_request(body, [](const json& message) {
        return StoryEdit{message.at("action").get<std::string>(),
                         message.value("file", ""),
                         message.value("digest", ""),
                         message.value("item", edit::Path()),
                         message.value("place", edit::Path()),
                         message.value("value", "")};
    });
}

std::string story_message(const WorkspaceState& state) {
    const auto& snapshot = *state.snapshot;
    const auto& project = snapshot.project();
    auto works = json::array();
    for (const Work& work : works_of(snapshot)) {
        works.push_back({{"file", work.file},
                         {"digest", work.digest},
                         {"kind", work.kind},
                         {"id", work.id},
                         {"title", key_of(work.title)},
                         {"lists", lists_json(work.lists)}});
    }
    const auto speaker_json = [&](const std::string& id) {
        return json{{"id", id}, {"name", theatre::name_of(id, "", project.script)}};
    };
    return dumped({{"canUndo", !state.undoable.empty() && can_undo(snapshot, *state.undoable.back())},
                   {"speakers", mapped(project.conventions.speakers, speaker_json)},
                   {"faces", project.conventions.faces},
                   {"pictures", card_pictures(snapshot)},
                   {"works", std::move(works)}});
}

std::string path_message(const edit::Path& item) {
    return dumped({{"item", item}});
}

}  // namespace xq::serve
