// What shows with each line of a scene.
#include "pipeline/snes/theatre/scene.hpp"

namespace xq::theatre {

int name_of(const std::string& speaker, const std::string& names, const Script& script) {
    if (speaker.empty()) {
        return no_string;
    }
    std::pair best(0, no_string);
    for (const SourceString& string : script.strings) {
        const bool is_its = string.speaker == speaker && (string.role == name_role || string.role == names);
        const int rank = is_its && !string.role.empty() ? (string.role == names ? 3 : 2) : string.id == speaker ? 1 : 0;
        best = rank > best.first ? std::pair(rank, script.number_of(string)) : best;
    }
    return best.second;
}

int name_place(const Step& step) {
    constexpr int middle = spot_count / 2;
    const auto spot = step.stage.spot_of(step.speaker);
    return !spot ? middle : *spot < middle ? *spot : *spot + 1;
}

void set_scene(Scene& scene, const std::string& name_box, Script& script) {
    std::map<std::string, int> names;
    for (auto line = scene.steps.begin(); line != scene.steps.end(); ++line) {
        if (line->kind != Step::Kind::line) {
            continue;
        }
        const auto [name, is_new] = names.try_emplace(line->speaker);
        if (is_new) {
            name->second = name_of(line->speaker, scene.names, script);
        }
        line->name = name->second;
        Setting setting = script.strings[line->string].setting;
        setting.figures["picture"].name = line->stage.picture;
        for (int spot = 0; spot < spot_count; ++spot) {
            const Actor& actor = line->stage.spots.at(spot);
            setting.figures[spot_names[spot]] = {actor.speaker, actor.face, actor.turned};
        }
        setting.texts[line_box] = {line->string};
        setting.texts[name_box].assign(name_place(*line), no_string);
        setting.texts[name_box].push_back(line->name);
        auto& answers = setting.texts[answer_box];
        for (auto answer = line + 1; answer->kind == Step::Kind::answer; ++answer) {
            if (answer->string != no_string) {
                answers.push_back(answer->string);
            }
        }
        for (const int answer : answers) {
            script.strings[answer].setting = setting;
        }
        script.strings[line->string].setting = setting;
    }
}

}  // namespace xq::theatre
