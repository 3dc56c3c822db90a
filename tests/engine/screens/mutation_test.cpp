// Edits each kind of field of the shipped content. What the check lets through is kept, and at the end every screen
// has to be right with all of it.
#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include "tests/engine/screens/real_screens.hpp"
#include "tests/engine/screens/trial.hpp"
#include "tests/support/environment.hpp"

using namespace xq;

namespace {

using Json = nlohmann::ordered_json;

Json as_json(const yaml::Node& node) {
    Json json = node.is_scalar() ? Json(node.text) : node.is_list() ? Json::array() : Json::object();
    for (const auto& item : node.items) {
        json.push_back(as_json(item));
    }
    for (const auto& [key, value] : node.entries) {
        json[key.text] = as_json(value);
    }
    return json;
}

struct Field {
    std::string file;
    Json::json_pointer path;
};

class Mutator {
public:
    explicit Mutator(unsigned seed) : random_(seed) {
        Findings findings;
        for (const auto* folder : {"strings", "art"}) {
            for (const auto& file : read_folder(trial.files.path(), folder, {".yaml"}, findings)) {
                if (!file.name.starts_with("strings/zh-Hant")) {
                    documents_[file.name] = as_json(yaml::parse(file, findings).value());
                    gather({file.name, Json::json_pointer()}, documents_[file.name], folder);
                }
            }
        }
    }

    void edit_each_kind(int turns) {
        for (const auto& [kind, fields] : kinds_) {
            for (int turn = 0; turn < turns; ++turn) {
                try_edit(kind, any_of(fields));
            }
        }
    }

    test::Trial trial;
    std::string kept;
    int kept_count = 0;
    int refused_count = 0;

private:
    // A field's kind is its path without the names that the user chooses. What is drawn and played has its own tests.
    void gather(const Field& field, const Json& json, const std::string& kind) {
        static const std::set<std::string> of_names = {"inks", "boxes", "screens", "figures", "windows", "pictures"};
        static const std::set<std::string> passed_over = {"draw", "parts", "colours", "diagram", "note", "version"};
        if (!field.path.empty()) {
            kinds_[kind].push_back(field);
        }
        if (json.is_string()) {
            values_[kind].push_back(json);
            return;
        }
        const bool holds_names = of_names.contains(kind.substr(kind.rfind('/') + 1));
        for (const auto& item : json.items()) {
            const bool is_entry = field.path.empty() && json.is_array();
            const auto step = is_entry ? item.value().begin().key() : json.is_array() || holds_names ? "*" : item.key();
            if (!passed_over.contains(step)) {
                gather({field.file, field.path / item.key()}, item.value(), fmt::format("{}/{}", kind, step));
            }
        }
    }

    template <typename Value>
    const Value& any_of(const std::vector<Value>& values) {
        return values[random_() % values.size()];
    }

    void edit(const std::string& kind, Json& document, const Json::json_pointer& path) {
        Json& value = document.at(path);
        Json& parent = document.at(path.parent_pointer());
        const auto choice = random_() % 4;
        const auto text = value.is_string() ? value.get<std::string>() : "";
        if (choice == 0) {
            parent.is_array() ? parent.erase(std::stoul(path.back())) : void(parent.erase(path.back()));
        } else if (!text.empty() && text.find_first_not_of("0123456789") == std::string::npos) {
            const int by = 1 + static_cast<int>(random_() % (choice == 1 ? 3 : 24));
            value = std::to_string(std::stoi(text) + (random_() % 2 == 0 ? by : -by));
        } else if (value.is_string()) {
            value = any_of(values_[kind]);
        } else if (value.is_array() && !value.empty()) {
            const Json first = value.front();
            value.erase(0);
            value.insert(value.end(), choice == 1 ? 2 : 1, first);
        } else {
            const Field& other = any_of(kinds_[kind]);
            value = documents_[other.file].contains(other.path) ? Json(documents_[other.file].at(other.path)) : Json();
        }
    }

    void try_edit(const std::string& kind, const Field& field) {
        Json edited = documents_[field.file];
        if (!edited.contains(field.path)) {
            return;  // An edit before it has removed it.
        }
        edit(kind, edited, field.path);
        if (edited == documents_[field.file]) {
            return;
        }
        const auto before = trial.files.read(field.file);
        trial.files.write(field.file, edited.dump(1));
        const auto errors = trial.errors();
        if (errors.empty()) {
            kept += field.file + Json::diff(documents_[field.file], edited).front().dump() + "\n";
            documents_[field.file] = std::move(edited);
            ++kept_count;
            return;
        }
        INFO(field.file << field.path.to_string() << ": " << errors.front().message);
        CHECK_FALSE(errors.front().where.file.text().empty());
        CHECK_FALSE(errors.front().fix.empty());
        trial.files.write(field.file, before);
        ++refused_count;
    }

    std::mt19937 random_;
    std::map<std::string, Json> documents_;
    std::map<std::string, std::vector<Field>> kinds_;
    std::map<std::string, std::vector<Json>> values_;  ///< By kind.
};

}  // namespace

TEST_CASE("each edit of the content is refused, or leaves every screen right") {
    for (unsigned seed = 1; seed <= (test::full_run() ? 6 : 1); ++seed) {
        Mutator mutator(seed);
        mutator.edit_each_kind(test::full_run() ? 2 : 1);
        INFO("seed " << seed << " kept:\n" << mutator.kept);
        CHECK(mutator.kept_count > 20);
        CHECK(mutator.refused_count > 20);
        const auto run = mutator.trial.build();
        const auto cartridge = test::cartridge_of(run);
        test::check_staged_screens(cartridge, run.text, run.text.project.languages.front());
        test::check_real_screens(cartridge, run.text);
    }
}
