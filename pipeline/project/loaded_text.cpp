#include "pipeline/project/loaded_text.hpp"

#include "pipeline/game/content/characters.hpp"
#include "pipeline/game/conventions.hpp"
#include "pipeline/text/check/arguments.hpp"
#include "pipeline/text/load/pseudo.hpp"

namespace xq {

LoadedText load_text(TextFiles files, Cache& cache, Pseudo pseudo) {
    auto findings = files.findings;
    FontLibrary fonts(files.root, files.fonts, findings);
    Content content(files.game.kind);
    auto conventions = game_conventions(files.game);
    conventions.needs = read_needs(files.needs, conventions.speakers, cache, findings);
    auto documents = yaml::parse_all(files.strings, cache);
    std::erase_if(documents, [](const yaml::Document& document) { return document.name == identity_file; });
    gather_characters(documents, conventions);
    auto project = load_project(documents, conventions, fonts, content.readers(), findings);
    content.finish(project.script, findings);
    check_arguments(project, fonts.icons(), findings);
    if (pseudo == Pseudo::with) {
        add_pseudo_language(project);
    }
    check_language_count(project, findings);
    return {std::move(files), std::move(fonts), std::move(content), std::move(project), std::move(findings)};
}

LoadedText load_text(TextFiles files, Pseudo pseudo) {
    Cache none;
    return load_text(std::move(files), none, pseudo);
}

}  // namespace xq
