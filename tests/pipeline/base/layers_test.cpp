// Who may include whom in pipeline/.
#include <catch2/catch.hpp>
#include <regex>
#include <sstream>

#include "pipeline/base/files.hpp"
#include "tests/support/environment.hpp"

using namespace xq;

namespace {

struct Layer {
    std::string folder;
    std::vector<std::string> uses;  ///< Beside itself and base/.
};

// A file belongs to the first folder here that holds it. The text stages stand in the order in which text passes them.
const std::vector<Layer> layers = {
    {"base/", {}},
    {"text/fonts/", {}},
    {"text/load/", {"text/fonts/"}},
    {"text/expand/", {"text/fonts/", "text/load/"}},
    {"text/shape/", {"text/fonts/", "text/load/", "text/expand/"}},
    {"text/linebreak/", {"text/fonts/", "text/load/", "text/expand/", "text/shape/"}},
    {"text/layout/", {"text/fonts/", "text/load/", "text/expand/", "text/shape/", "text/linebreak/"}},
    {"text/", {}},
    {"translate/", {"text/"}},
    {"drawing/", {}},
    {"snes/", {"text/", "drawing/", "rom/host/"}},
    {"game/", {"text/", "drawing/", "snes/", "xqref/"}},
    {"web/report/", {"text/", "snes/"}},
    {"web/player/", {"text/"}},
    {"project/", {"text/", "translate/", "snes/", "game/", "web/report/", "web/player/"}},
    {"web/editor/", {"text/", "translate/", "snes/", "project/", "web/report/", "web/player/"}},
    {"web/diff/", {"text/", "snes/", "project/", "web/report/"}},
    {"cli/", {"text/", "translate/", "snes/", "project/", "web/"}},
};

// Both are paths without "pipeline/".
bool may_include(const std::string& file, const std::string& header) {
    const auto layer = std::ranges::find_if(layers, [&](const Layer& one) { return file.starts_with(one.folder); });
    const auto holds_header = [&](const std::string& folder) { return header.starts_with(folder); };
    return layer != layers.end() && header.find("..") == std::string::npos &&
           (holds_header("base/") || holds_header(layer->folder) || std::ranges::any_of(layer->uses, holds_header));
}

Files sources_of(std::string_view folder) {
    Findings findings;
    auto files = read_folder(test::source_dir(), folder, {".cpp", ".hpp"}, findings);
    REQUIRE_FALSE(files.empty());
    return files;
}

}  // namespace

TEST_CASE("the table of layers refuses what the design forbids") {
    CHECK(may_include("translate/update.cpp", "text/load/project.hpp"));
    CHECK_FALSE(may_include("text/typeset.cpp", "snes/banks/format.hpp"));
    CHECK_FALSE(may_include("text/load/boxes.cpp", "text/layout/page.hpp"));
    CHECK_FALSE(may_include("project/run.cpp", "xqref/search.hpp"));
    CHECK_FALSE(may_include("base/files.cpp", "base/../game/cast.hpp"));
    CHECK_FALSE(may_include("elsewhere/new.cpp", "base/files.hpp"));
}

TEST_CASE("each folder of the pipeline includes only those that it may") {
    const std::regex include(R"re(#include (?:"(?:pipeline/)?(.*\.hpp)"|<(?:pipeline/|(?=xqref/))(.*)>))re");
    int checked = 0;
    for (const auto& [name, bytes] : sources_of("pipeline")) {
        std::istringstream lines(bytes);
        std::smatch match;
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with("#include") && std::regex_search(line, match, include)) {
                const auto header = match.str(1) + match.str(2);
                INFO(name << " includes " << header);
                CHECK(may_include(name.substr(name.find('/') + 1), header));
                ++checked;
            }
        }
    }
    CHECK(checked > 0);
}

TEST_CASE("text/ and translate/ name no piece, no source language and no console") {
    for (const auto* folder : {"pipeline/text", "pipeline/translate"}) {
        for (const auto& [name, bytes] : sources_of(folder)) {
            for (const auto* word :
                 {"\"red-", "\"black-", "\"zh-Hant\"", "find_language(\"", "xiangqi", "SNES", "bgr15"}) {
                INFO(name << " has " << word);
                CHECK(bytes.find(word) == std::string::npos);
            }
        }
    }
}
