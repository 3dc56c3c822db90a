#include "tests/support/xiangqi/fairy_stockfish.hpp"

#include "pipeline/base/files.hpp"
#include "pipeline/base/process.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {

std::optional<std::filesystem::path> find_fairy_stockfish() {
    // Debian puts it in a folder that is not on every PATH.
    const std::filesystem::path packaged = "/usr/games/fairy-stockfish";
    auto program = std::filesystem::exists(packaged) ? packaged : find_program("fairy-stockfish");
    if (!program) {
        report_skip("fairy-stockfish is not installed");
    }
    return program;
}

std::string ask_fairy_stockfish(const std::filesystem::path& program, const std::string& commands) {
    const TempDir scratch;
    write_file(scratch.path() / "commands", "ucci\n" + commands + "quit\n");
    return run_process({"sh", "-c", R"(exec "$0" < commands)", program}, scratch.path()).out;
}

}  // namespace xq::test
