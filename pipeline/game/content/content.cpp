#include "pipeline/game/content/content.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pipeline/game/content/chapters.hpp"
#include "pipeline/game/content/characters.hpp"
#include "pipeline/game/content/decks.hpp"
#include "pipeline/game/content/ladders.hpp"
#include "pipeline/game/content/lessons.hpp"
#include "pipeline/game/content/puzzles.hpp"
#include "pipeline/game/content/small_games.hpp"
#include "pipeline/game/content/web_words.hpp"
#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/link/rom_map.hpp"

namespace xq {
namespace {

// The values of the argument `game` are the one list of the cartridge's games.
void list_games(const Script& script, ContentTables& tables) {
    const auto argument = std::ranges::find(script.arguments, "game", &Argument::name);
    if (argument != script.arguments.end()) {
        tables.games = argument->values;
    }
    tables.define(numbered("GAME", tables.games));
    tables.define({{"GAME_COUNT", static_cast<int>(tables.games.size())}});
}

StageOutput assemble_tables(ContentTables tables) {
    if (const auto size = data_size(tables.data); size > rom_map::half_bank_size) {
        tables.output.findings.error(
            "bank-full", {"strings/source"},
            fmt::format("the content's tables take {} bytes; there is room for {}", size, rom_map::half_bank_size),
            "shorten the longest lists, decks or lessons");
    }
    tables.output.add_include("content", tables.constants, tables.labels);
    tables.output.assembly.push_back(
        {"content.s", ".include \"content.inc\"\n.include \"cast.inc\"\n.segment \"TABLES\"\n" + tables.data});
    return std::move(tables.output);
}

}  // namespace

Content::Content(ProjectKind kind) : kind_(kind) {
    const auto* name_box = kind == ProjectKind::bare ? "speaker-name" : "piece-name";
    auto lists = std::make_unique<ListReader>();
    lists_ = lists.get();
    readers_.push_back(std::make_unique<CharacterReader>(name_box));
    readers_.push_back(std::move(lists));
    readers_.push_back(std::make_unique<WebWordReader>());
    if (kind == ProjectKind::bare) {
        auto scenes = std::make_unique<SceneReader>(name_box, nullptr);
        scenes_ = scenes.get();
        readers_.push_back(std::move(scenes));
        return;
    }
    auto decks = std::make_unique<DeckReader>();
    auto scenes = std::make_unique<SceneReader>(name_box, std::bind_front(&DeckReader::add_diagram, decks.get()));
    scenes_ = scenes.get();
    auto ladders = std::make_unique<LadderReader>();
    auto lessons = std::make_unique<LessonReader>();
    auto puzzles = std::make_unique<PuzzleReader>();
    auto chapters = std::make_unique<ChapterReader>(*scenes, *ladders, *lessons, *puzzles);
    // Scenes take their boards from the decks, and a chapter may have the key `lesson` or `puzzle`.
    readers_.push_back(std::move(decks));
    readers_.push_back(std::move(scenes));
    readers_.push_back(std::make_unique<EndingReader>(*chapters));
    readers_.push_back(std::move(chapters));
    readers_.push_back(std::move(ladders));
    readers_.push_back(std::move(lessons));
    readers_.push_back(std::move(puzzles));
    readers_.push_back(std::make_unique<SmallGameReader>());
}

std::vector<EntryReader*> Content::readers() {
    return mapped(readers_, [](const auto& reader) -> EntryReader* { return reader.get(); });
}

void Content::finish(Script& script, Findings& findings) {
    for (const auto& reader : readers_) {
        reader->finish(script, findings);
    }
}

StageOutput Content::generate(const ArtContext& art, Cache& cache) const {
    ContentTables tables;
    list_games(art.project.script, tables);
    if (kind_ == ProjectKind::bare) {
        DeckReader().generate(art, cache, tables);  // The runtime reads the table of diagrams, even an empty one.
    }
    for (const auto& reader : readers_) {
        reader->generate(art, cache, tables);
    }
    return assemble_tables(std::move(tables));
}

StageOutput Content::generate_lists() const {
    ContentTables tables;
    lists_->add_tables(tables);
    return assemble_tables(std::move(tables));
}

}  // namespace xq
