#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <random>
#include <set>

#include "pipeline/translate/edit/dictionary_editor.hpp"
#include "tests/pipeline/translate/exchange_support.hpp"

namespace xq::test {
namespace {

// A lead who edits the project, and four translators who each have a file. Every wording is typed only once.
class Team {
public:
    explicit Team(unsigned seed) : random_(seed) {
        std::filesystem::remove(project_.root() / "strings/source/story.yaml");
        std::filesystem::remove(project_.root() / "strings/en/story.yaml");
        project_.write(english_game, "紅方勝了: Red\n黑方勝了: Black\n輪到你走棋: Turn\n開始新遊戲: Start\n");
        write_source();
        project_.must_run({"lang", "add", "fr"});
    }

    void step() {
        auto& translator = translators_.at(pick(translators_.size()));
        const auto choice = pick(16);
        if (choice < 3) {
            type_in_project();
        } else if (choice < 6) {
            edit_source();
        } else if (choice < 7) {
            log_ += "update\n" + project_.must_run({"update"});
        } else if (choice < 9 || project_.read(translator.file).empty()) {
            send(translator);
        } else if (choice < 13) {
            type_in_file(translator);
        } else {
            receive(translator);
        }
        check_nothing_is_lost();
    }

    void finish() {
        for (auto& translator : translators_) {
            receive(translator);
        }
        project_.must_run({"update"});
        check_nothing_is_lost();
    }

private:
    struct Translator {
        std::string file;
        std::set<std::string> unsent;
        std::set<std::string> replaced;  ///< What they saw, and typed over.
    };

    struct Line {
        std::string text;
        std::string context;
        bool is_there = true;
    };

    std::size_t pick(std::size_t count) { return random_() % count; }

    std::string new_wording() { return fmt::format("mot{}x", ++typed_); }

    Files files() const {
        Findings ignored;
        return read_folder(project_.root(), "strings", {".yaml"}, ignored);
    }

    void write_source() const {
        std::string text = "- {box: line, text: 永}\n";
        for (const auto& [sentence, context, is_there] : lines_) {
            text += is_there ? fmt::format("- {{box: line, text: {}, context: \"{}\"}}\n", sentence, context) : "";
        }
        project_.write("strings/source/game.yaml", text);
    }

    void edit_source() {
        auto& line = lines_.at(pick(lines_.size()));
        const auto old = line.text;
        if (pick(3) == 0) {
            line.is_there = !line.is_there;
        } else {
            const auto edited = old.ends_with("吧") && pick(2) == 0 ? old.substr(0, old.rfind("吧")) : old + "吧";
            for (auto& same : lines_) {
                same.text = same.text == old ? edited : same.text;
            }
        }
        write_source();
        log_ += fmt::format("source {} to {}, there: {}\n", old, line.text, line.is_there);
        log_ += pick(3) > 0 ? project_.must_run({"update"}) : "";
    }

    void type_in_project() {
        const auto strings = files();
        const bool is_english = pick(4) == 0;
        edit::DictionaryEditor editor(strings, is_english ? "en" : "fr");
        auto& file = *editor.files().front();
        const auto source = file.sources().at(pick(file.sources().size()));
        const auto wording = new_wording();
        owed_.erase(file.get(source, {"text"}));
        file.set(source, {"text"}, wording);
        editor.mark_reviewed(source);
        if (!is_english) {
            owed_.insert(wording);
        }
        edit::save(project_.root(), editor.changes());
        log_ += fmt::format("lead types {} in {} for {}\n", wording, file.name(), source);
    }

    void send(Translator& translator) {
        std::vector<std::string> command = {"export", "--lang", "fr", translator.file, "--from"};
        command.emplace_back(pick(2) == 0 ? "en" : "zh-Hant");
        command.resize(command.size() + pick(2), "--todo");
        const auto result = project_.run(command);
        log_ += result.out;
        INFO(log_);
        REQUIRE((result.status != 0 || translator.unsent.empty()));
        REQUIRE((result.status == 0 || !translator.replaced.empty()));
        if (result.status == 0) {
            translator.replaced.clear();
        }
    }

    void type_in_file(Translator& translator) {
        edit_sheet(project_, translator.file, [&](exchange::Sheet& sheet) {
            for (auto& row : sheet.rows) {
                if (pick(3) == 0) {
                    translator.unsent.erase(row.translation);
                    translator.replaced.insert(row.translation);
                    row.translation = *translator.unsent.insert(new_wording()).first;
                    log_ +=
                        fmt::format("{}: {} for {} {}\n", translator.file, row.translation, row.source, row.context);
                }
            }
        });
    }

    // The wordings that the game can show.
    std::set<std::string> live_wordings() const {
        const auto strings = files();
        edit::DictionaryEditor editor(strings, "fr");
        std::set<std::string> live;
        for (const auto* file : editor.files()) {
            for (const auto& source : file->sources()) {
                live.insert({file->get(source, {"text"}), file->get(source, {"contexts", "title"})});
            }
        }
        return live;
    }

    void receive(Translator& translator) {
        if (project_.read(translator.file).empty() || sheet_in(project_, translator.file).rows.empty()) {
            return;
        }
        const auto before = project_.strings();
        const auto live_before = live_wordings();
        log_ += "import " + translator.file + '\n' + imported(project_, translator.file, "fr");
        INFO(log_);
        REQUIRE((!translator.replaced.empty() || project_.strings() == before));
        const auto live = live_wordings();
        for (const auto& wording : live_before) {
            INFO(wording);
            REQUIRE((wording.empty() || live.contains(wording) || translator.replaced.contains(wording)));
        }
        // One that they typed over may have been in obsolete.yaml by now.
        std::erase_if(owed_,
                      [&](const auto& owed) { return translator.replaced.contains(owed) && !live.contains(owed); });
        owed_.merge(translator.unsent);
    }

    void check_nothing_is_lost() const {
        const auto kept = project_.read("strings/fr/game.yaml") + project_.read("strings/fr/obsolete.yaml");
        INFO(log_);
        for (const auto& wording : owed_) {
            REQUIRE_THAT(kept, Catch::Contains(wording));
        }
    }

    SmallProject project_;
    std::mt19937 random_;
    std::vector<Line> lines_ = {{"紅方勝了"}, {"黑方勝了"}, {"輪到你走棋"}, {"開始新遊戲"}, {"開始新遊戲", "title"}};
    std::vector<Translator> translators_ = {{"a.po"}, {"b.xlf"}, {"c.csv"}, {"d.xlsx"}};
    std::set<std::string> owed_;  ///< What the project must hold.
    int typed_ = 0;
    std::string log_;
};

}  // namespace

TEST_CASE("any interleaving of edits, exports and imports keeps every wording that nobody typed over") {
    const unsigned seed = GENERATE(range(0U, full_run() ? 100U : 4U));
    CAPTURE(seed);
    Team team(seed);
    for (int step = 0; step < 60; ++step) {
        team.step();
    }
    team.finish();
}

}  // namespace xq::test
