// Reads the engine's assembly, and holds it to the conventions of docs/engine.md.
#include <catch2/catch.hpp>
#include <ranges>
#include <regex>
#include <set>
#include <sstream>

#include "pipeline/base/files.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {
namespace {

using Faults = std::vector<std::string>;

struct Line {
    std::string code;  ///< Without its comment.
    std::vector<std::string> words;
    bool is_comment = false;

    [[nodiscard]] std::string word(std::size_t index) const { return index < words.size() ? words[index] : ""; }
};

/// A .proc or a .macro.
struct Block {
    std::string file;
    std::string name;
    bool has_comment = false;
    std::vector<Line> body;
};

std::vector<Line> lines_of(const std::string& source) {
    std::vector<Line> lines;
    std::istringstream stream(source);
    for (std::string text; std::getline(stream, text);) {
        Line line{text.substr(0, text.find(';')), {}, text.starts_with("; ")};
        std::string spaced = line.code;
        std::ranges::replace_if(
            spaced, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_' && c != '.'; }, ' ');
        std::istringstream words(spaced);
        line.words.assign(std::istream_iterator<std::string>(words), {});
        lines.push_back(std::move(line));
    }
    return lines;
}

bool is_any(const std::string& word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool states_width(const Line& line) {
    return is_any(line.word(0), {".a8", ".a16", ".i8", ".i16"});
}

bool is_runtime(const std::string& file) {
    return !file.starts_with("engine/games/") && !file.starts_with("engine/scenes/");
}

class Engine {
public:
    explicit Engine(Files files) : files_(std::move(files)) {
        for (const NamedBytes& file : files_) {
            read(file.name, lines_of(file.bytes));
        }
    }

    /// Those that another file can call.
    [[nodiscard]] Faults routines_without_contract() const {
        Faults faults;
        for (const Block& routine : routines_) {
            if (shared_.contains(routine.name) && !routine.has_comment) {
                faults.push_back(routine.file + ": " + routine.name);
            }
        }
        return faults;
    }

    [[nodiscard]] Faults unasserted_fall_throughs() const {
        Faults faults;
        for (const Block& routine : routines_) {
            if (!is_closed(routine)) {
                faults.push_back(routine.file + ": " + routine.name);
            }
        }
        return faults;
    }

    /// Where the runtime includes from a game or scene, calls one, or has a game's word in its code or comments.
    [[nodiscard]] Faults reaches_out_of_runtime() const {
        static const std::regex games_word(R"(games/|scenes/|xiangqi|banqi|mahjong|\bmatch_|(\b|_)discs?(\b|_))",
                                           std::regex::icase);
        std::set<std::string> foreign;
        for (const Block& routine : routines_) {
            if (shared_.contains(routine.name) && routine.name != "main") {
                foreign.insert(routine.name);
            }
        }
        for (const Block& routine : routines_) {
            if (is_runtime(routine.file)) {
                foreign.erase(routine.name);
            }
        }
        Faults faults;
        for (const NamedBytes& file :
             files_ | std::views::filter([](const auto& one) { return is_runtime(one.name); })) {
            if (std::smatch found; std::regex_search(file.bytes, found, games_word)) {
                faults.push_back(file.name + ": " + found.str());
            }
            for (const Line& line : lines_of(file.bytes)) {
                if (is_any(line.word(0), {"jsl", "jsr", "jml", "jmp"}) && foreign.contains(line.word(1))) {
                    faults.push_back(file.name + ": " + line.word(1));
                }
            }
        }
        return faults;
    }

private:
    void read(const std::string& file, const std::vector<Line>& lines) {
        bool commented = false;
        for (auto line = lines.begin(); line != lines.end(); ++line) {
            const std::string directive = line->word(0);
            if (is_any(directive, {".global", ".globalzp", ".export", ".exportzp"})) {
                shared_.insert(line->words.begin() + 1, line->words.end());
            } else if (is_any(directive, {".proc", ".macro"})) {
                const auto end = std::find_if(
                    line, lines.end(), [&](const Line& last) { return last.word(0) == ".end" + directive.substr(1); });
                (directive == ".proc" ? routines_ : macros_)
                    .push_back({file, line->word(1), commented, {line + 1, end}});
            }
            commented = line->is_comment || (commented && states_width(*line));
        }
    }

    /// Whether its last instruction leaves it, or says where it goes on. Tables may follow that.
    [[nodiscard]] bool is_closed(const Block& block) const {
        static const std::regex label(R"(^\w*:)");
        bool in_table = false;
        for (auto line = block.body.rbegin(); line != block.body.rend(); ++line) {
            const bool labelled = std::regex_search(line->code, label);
            const std::string word = line->word(labelled && line->code[0] != ':' ? 1 : 0);
            if (word == ".assert" && line->code.find("\"falls through\"") != std::string::npos) {
                return line->code.find(".assert * = ") != std::string::npos;
            }
            in_table = in_table || is_any(word, {".byte", ".word", ".addr"});
            if (word.empty() ? !labelled || in_table : word.starts_with('.')) {
                continue;
            }
            return is_any(word, {"rts", "rtl", "rti", "jmp", "jml", "bra", "brl", "brk", "ret"}) ||
                   std::ranges::any_of(macros_, [&](const Block& macro) {
                       return macro.name == word && &macro != &block && is_closed(macro);
                   });
        }
        return false;
    }

    Files files_;
    std::vector<Block> routines_;
    std::vector<Block> macros_;
    std::set<std::string> shared_;
};

const Files& engine_files() {
    static const Files files = [] {
        Findings findings;
        return read_folder(source_dir(), "engine", {".s", ".inc", ".asm"}, findings);
    }();
    REQUIRE_FALSE(files.empty());
    return files;
}

}  // namespace

TEST_CASE("each routine that another file can call has its contract at its source") {
    CHECK_THAT(Engine(engine_files()).routines_without_contract(), Catch::Equals(Faults{}));
    const Engine sample(
        {{"a.inc", ".global bare, told ; not at the source\n"},
         {"a.s", ".proc bare\n.endproc\n; Does it.\n.a8\n.proc told\n.endproc\n.proc own\n.endproc\n"}});
    CHECK(sample.routines_without_contract() == Faults{"a.s: bare"});
}

TEST_CASE("a routine that runs on into the next one asserts it") {
    CHECK_THAT(Engine(engine_files()).unasserted_fall_throughs(), Catch::Equals(Faults{}));
    const Engine sample(Files{{"a.s", R"(
.macro leave
    rtl
.endmacro
.proc commented
    inx
    ; falls through
.endproc
.proc asserted
    inx
    .assert * = by_label, error, "falls through"
.endproc
.proc by_label
    rts
done:
.endproc
.proc with_table
:   leave
table:
    .word 1
.endproc
)"}});
    CHECK(sample.unasserted_fall_throughs() == Faults{"a.s: commented", "a.s: by_label"});
}

TEST_CASE("the runtime knows no game and no scene") {
    CHECK_THAT(Engine(engine_files()).reaches_out_of_runtime(), Catch::Equals(Faults{}));
    const Engine sample({{"engine/scenes/a.s", ".export fair\n.proc fair\n.endproc\n"},
                         {"engine/save/a.s", ".include \"games/shell/match.inc\"\n"},
                         {"engine/gfx/a.s", "    lda #DISC_NONE\n"},
                         {"engine/ui/a.s", "    jsl fair\n    jml main\n"}});
    CHECK(sample.reaches_out_of_runtime() ==
          Faults{"engine/save/a.s: games/", "engine/gfx/a.s: DISC_", "engine/ui/a.s: fair"});
}

}  // namespace xq::test
