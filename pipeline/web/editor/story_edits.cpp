#include "pipeline/web/editor/story_edits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/snes/pictures/catalogue.hpp"
#include "pipeline/snes/screens/art_index.hpp"
#include "pipeline/translate/update.hpp"

namespace xq::serve {
namespace {

using edit::below;
using edit::parent_of;
using edit::Path;
using edit::Refused;

yaml::Node map_of(std::initializer_list<std::pair<const char*, std::string>> fields) {
    yaml::Node map{.kind = yaml::Node::Kind::map};
    for (const auto& [key, text] : fields) {
        if (!text.empty()) {
            map.entries.push_back({{.text = key}, {.text = text}});
        }
    }
    return map;
}

// Only the source's own errors count, and only those of a kind that it has more of now.
void refuse_new_errors(const Findings& before, const Findings& after) {
    for (const Finding& finding : after.list()) {
        const auto is_like = [&](const Finding& other) {
            return other.severity == Severity::error && other.message == finding.message;
        };
        const auto is_same_kind = [&](const Finding& other) { return other.kind == finding.kind; };
        if (finding.severity == Severity::error && finding.language.empty() &&
            std::ranges::none_of(before.list(), is_like) &&
            std::ranges::count_if(after.list(), is_same_kind) > std::ranges::count_if(before.list(), is_same_kind)) {
            throw Refused("after that, " + finding.message, "");
        }
    }
}

// The change, and what `xqpack update` then does.
edit::Changes with_translations(const Snapshot& snapshot, const edit::Change& change) {
    if (!snapshot.project().script.whole) {
        throw Refused("a file of strings/source/ cannot be read", "correct its errors first");
    }
    auto files = snapshot.text().files;
    files.strings = edit::with_changes(files.strings, {change});
    const auto edited = load_text(files);
    refuse_new_errors(snapshot.text().findings, edited.findings);
    const auto updated = workbench::plan_update(edited.project, files.strings).changes;
    return edit::changes_between(snapshot.text().files.strings, edit::with_changes(files.strings, updated));
}

class Author {
public:
    Author(const Snapshot& snapshot, const StoryEdit& edit, const NamedBytes& file, const std::vector<Work>& works)
        : snapshot_(snapshot), edit_(edit), lists_(lists_in(works, file.name)), editor_(file) {}

    StoryChanges run() && {
        const auto& action = edit_.action;
        const auto item = action == "add"      ? add()
                          : action == "remove" ? remove()
                          : action == "move"   ? move()
                          : action == "ask"    ? ask()
                                               : choose();
        return {with_translations(snapshot_, editor_.change()), item};
    }

private:
    [[nodiscard]] const StoryList& list_with(const Path& place) const {
        const auto found = std::ranges::find(lists_, parent_of(place), &StoryList::path);
        if (found == lists_.end()) {
            throw CannotRun("there is no such place in the story", "load the page again");
        }
        return **found;
    }

    [[nodiscard]] const StoryItem& item(std::string_view kind = "") const {
        const auto& items = list_with(edit_.item).items;
        const auto found = std::ranges::find(items, edit_.item, &StoryItem::path);
        if (found == items.end() || (!kind.empty() && found->kind != kind)) {
            throw CannotRun("there is no such line or card in the story", "load the page again");
        }
        return *found;
    }

    // A text cannot be empty, and translations go by the sentence. So each new one starts with words of its own.
    std::string stand_in(std::string_view what) {
        const auto is_taken = [&](const std::string& text) {
            return std::ranges::any_of(snapshot_.text().files.strings, [&](const NamedBytes& file) {
                return file.bytes.find(text) != std::string::npos;
            });
        };
        std::string text;
        while (text.empty() || is_taken(text)) {
            text = fmt::format("New {} {}", what, ++stand_ins_[what]);
        }
        return text;
    }

    Path add() {
        const auto kind = list_with(edit_.place).kind;
        editor_.insert(edit_.place, kind == "cards" ? map_of({{"title", stand_in("card")}, {"text", stand_in("text")}})
                                    : kind == "answers"
                                        ? map_of({{"answer", stand_in("answer")}})
                                        : map_of({{"speaker", edit_.value}, {"text", stand_in("line")}}));
        return edit_.place;
    }

    Path ask() {
        const auto choice = below(item("line").path, "choice");
        for (const auto* place : {"0", "1"}) {
            editor_.insert(below(choice, place), map_of({{"answer", stand_in("answer")}}));
        }
        return below(choice, "0");
    }

    // A choice needs two answers, so it goes with the last but one, unless that would take lines along.
    Path remove() {
        const auto& list = list_with(item().path);
        const bool ends_choice = list.kind == "answers" && list.items.size() == 2 &&
                                 std::ranges::all_of(list.items, [&](const StoryItem& answer) {
                                     return answer.path == edit_.item || answer.lists.front().items.empty();
                                 });
        editor_.erase(ends_choice || (list.is_optional && list.items.size() == 1) ? list.path : edit_.item);
        return edit_.item;
    }

    Path move() {
        const auto& from = list_with(item().path);
        if (from.kind != list_with(edit_.place).kind) {
            throw CannotRun(fmt::format("this belongs among the {}", from.kind), "choose another place");
        }
        const auto moved = editor_.move(edit_.item, edit_.place);
        // The item may have gone in ahead of what holds its old list.
        auto emptied = from.path;
        if (const auto at = moved.size() - 1; at < emptied.size() &&
                                              std::equal(moved.begin(), moved.end() - 1, emptied.begin()) &&
                                              std::stoi(moved[at]) <= std::stoi(emptied[at])) {
            emptied[at] = std::to_string(std::stoi(emptied[at]) + 1);
        }
        if (from.is_optional && editor_.find(emptied)->items.empty()) {
            editor_.erase(emptied);
        }
        return moved;
    }

    // A name that does not exist is refused as any new error is. Those of the art are not seen until the build.
    Path choose() {
        const auto& field = edit_.action;
        const bool is_picture = field == "picture";
        if ((!is_picture && field != "speaker" && field != "face") ||
            (is_picture && !edit_.value.empty() && std::ranges::count(card_pictures(snapshot_), edit_.value) == 0)) {
            throw CannotRun(fmt::format("there is no {} \"{}\"", field, edit_.value), "load the page again");
        }
        const auto& path = item(is_picture ? "card" : "line").path;
        if (edit_.value.empty()) {
            editor_.erase(below(path, field));
            if (field == "speaker") {
                editor_.erase(below(path, "face"));
            }
            return path;
        }
        const std::size_t index = is_picture ? -1 : field == "face" && editor_.find(below(path, "speaker")) ? 1 : 0;
        editor_.set(below(path, field), {.text = edit_.value}, index);
        return path;
    }

    const Snapshot& snapshot_;
    const StoryEdit& edit_;
    std::vector<const StoryList*> lists_;
    edit::TreeEditor editor_;
    std::map<std::string_view, int> stand_ins_;
};

}  // namespace

StoryChanges story_changes(const Snapshot& snapshot, const StoryEdit& edit) {
    const auto works = works_of(snapshot);
    const auto work = std::ranges::find(works, edit.file, &Work::file);
    if (work == works.end() || work->digest != edit.digest) {
        throw Refused("the story has changed on disk, so nothing was written",
                      "look at it again, and then repeat this");
    }
    return Author(snapshot, edit, *find_file(snapshot.text().files.strings, edit.file), works).run();
}

bool can_undo(const Snapshot& snapshot, const edit::Change& change) {
    const auto* file = find_file(snapshot.text().files.strings, change.name);
    return file != nullptr && file->bytes == change.after;
}

edit::Changes undoing(const Snapshot& snapshot, const edit::Change& change) {
    if (!can_undo(snapshot, change)) {
        throw Refused(change.name + " has changed since, so nothing was written", "");
    }
    return with_translations(snapshot, {change.name, change.after, change.before.value()});
}

std::vector<std::string> card_pictures(const Snapshot& snapshot) {
    const screens::ArtIndex index(snapshot.build().generated);
    return filtered(index.names("PICTURE"), [&](const std::string& name) {
        const auto size =
            index.has_blob(label_name("picture", name)) ? index.size("picture", name) : tiles::BackgroundSize();
        return size.width == art::card_size && size.height == size.width;
    });
}

}  // namespace xq::serve
