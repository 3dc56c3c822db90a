// Game files: PGN and WXF.
#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace xqref {

struct PgnMove {
    /// In UTF-8, for read_move or Game::play.
    std::string text;
    int line = 0;
};

struct PgnGame {
    std::map<std::string, std::string> tags;
    /// The FEN tag, or else the standard start.
    std::string fen;
    /// Of the FEN tag, or 0.
    int fen_line = 0;
    /// The main line, without comments and variations.
    std::vector<PgnMove> moves;
    /// What the file was taken to be: UTF-8, GB18030, Big5, UTF-16LE or UTF-16BE.
    std::string encoding;
};

class PgnError : public std::invalid_argument {
public:
    PgnError(int line, const std::string& cause) : std::invalid_argument(cause), line_(line) {}

    [[nodiscard]] int line() const { return line_; }

private:
    int line_;
};

/// Every game in a file's bytes, which may be UTF-8, GBK, Big5, or UTF-16 with a byte order mark. Throws PgnError.
[[nodiscard]] std::vector<PgnGame> read_pgn(std::string_view bytes);

}  // namespace xqref
