#include "pipeline/game/content/small_games.hpp"

#include <fmt/core.h>

#include "pipeline/base/hash.hpp"
#include "pipeline/game/content/board_fields.hpp"
#include "pipeline/game/content/letters.hpp"
#include "pipeline/game/content/proof.hpp"
#include "pipeline/game/content/rounds.hpp"

namespace xq {
namespace {

using xqref::Kind;
using xqref::Side;

constexpr std::size_t max_rounds = 9;  // The digit of the arguments `round` and `rounds`.
constexpr int max_discs = 32;          // For which the board's backdrop leaves tiles.
constexpr int max_soldiers = 9;
const std::vector<std::string> goal_names = {"stars", "race"};

void place_signs(const std::string& rows, Round& round) {
    xqref::Field& board = round.board.emplace();
    board.variant = xqref::Variant::jieqi;
    for (xqref::Square square = 0; square < xqref::square_count; ++square) {
        const int row = xqref::rank_count - 1 - xqref::rank_of(square);
        const char sign = rows.at(row * xqref::file_count + xqref::file_of(square));
        const auto piece = piece_of_letter(sign);
        board.covered[square] = sign == '?';
        board[square] = piece.value_or(sign == '?' ? xqref::make_piece(Side::red, Kind::advisor) : xqref::no_piece);
        if (sign == '*') {
            round.stars.push_back(square);
        } else if (piece && xqref::side_of(*piece) == Side::red) {
            round.runner = square;
        }
    }
}

/// Reports each count that is out of its range, and a soldier that has won before the start.
bool has_sound_cast(RoundGoal goal, const std::string& rows, const yaml::Node& node, Findings& findings) {
    const int errors_before = findings.count(Severity::error);
    const auto check = [&](std::string_view signs, std::string_view name, int least, int most) {
        const auto count = std::ranges::count_if(rows, [&](char sign) { return signs.find(sign) != signs.npos; });
        if (count < least || count > most) {
            findings.error(
                "illegal-position", node.where, fmt::format("this round has {} {}", count, name),
                least == most ? fmt::format("give it {}", most) : fmt::format("give it {} to {}", least, most));
        }
    };
    if (goal == RoundGoal::stars) {
        check("RNHCP", "pieces that move", 1, 1);
        check("*", "stars", 1, max_stars);
        check("?", "sleepers", 0, max_discs - 1);
    } else {
        check("P", "red soldiers", 1, max_soldiers);
        check("p", "black soldiers", 1, max_soldiers);
        const bool red_is_there = rows.find('P') < xqref::file_count;
        if (red_is_there || rows.find('p', rows.size() - xqref::file_count) != std::string::npos) {
            findings.error("illegal-position", (red_is_there ? node.items.front() : node.items.back()).where,
                           "a soldier stands at its goal already", "move it back");
        }
    }
    return findings.count(Severity::error) == errors_before;
}

Round read_round(const yaml::Node& node, const SmallGame& game, ScriptBuilder& builder) {
    Findings& findings = builder.findings();
    const yaml::Fields fields(node, {"rows", "speaker", "note", "say", "done"}, findings);
    Round round{node.where};
    if (const auto* list = fields.require("rows")) {
        round.where = list->where;
        const auto rows = read_rows(*list, xqref::rank_count, xqref::file_count,
                                    game.goal == RoundGoal::stars ? "RNHCP?*." : "Pp.", findings);
        if (rows && has_sound_cast(game.goal, *rows, *list, findings)) {
            place_signs(*rows, round);
        }
    }
    const auto teacher = round.board ? piece_names.at(round.board->at(round.runner)) : "";
    const auto defaults = step_defaults(node, fields, game, "small-game/line", teacher, builder);
    round.words.say = read_lines(some_values(fields.require("say"), findings), defaults, builder);
    round.words.done = read_lines(some_values(fields.find("done"), findings), defaults, builder);
    return round;
}

std::string packed_proof(RoundGoal goal, const Round& round) {
    StarProof proof;
    if (goal == RoundGoal::stars) {
        proof = prove_stars(*round.board, round.runner, round.stars);
    } else {
        prove_race(*round.board);
    }
    std::string bytes{static_cast<char>(proof.fewest), static_cast<char>(proof.fewest >> 8),
                      static_cast<char>(round.stars.size()), 0};
    for (std::size_t star = 0; star < round.stars.size(); ++star) {
        bytes += static_cast<char>(round.stars[star]);
        bytes.append(proof.distances[star].begin(), proof.distances[star].end());
    }
    return bytes;
}

}  // namespace

std::optional<std::string> prove_round(RoundGoal goal, const Round& round, Cache& cache, Findings& findings) {
    if (!round.board) {
        return std::nullopt;  // Reading has said why.
    }
    const auto key = Hasher().add("round").add(to_record(goal, *round.board, round.runner, round.stars)).digest();
    try {
        return cache.recall(key, "", [&] { return packed_proof(goal, round); });
    } catch (const RoundFault& fault) {
        findings.error("dead-end", round.where, fault.what(),
                       goal == RoundGoal::stars ? "move that star, or a sleeper that is in the way"
                                                : "give Red a head start, or Black a soldier less");
    } catch (const ProofTooLarge& error) {
        findings.error("proof-limit", round.where, fmt::format("this round is too open: {}", error.what()),
                       "remove a soldier of each side");
    }
    return std::nullopt;
}

void SmallGameReader::read(const yaml::Node& entry, ScriptBuilder& builder) {
    Findings& findings = builder.findings();
    const yaml::Fields fields(entry, {"small-game", "goal", "title", "about", "note", "rounds"}, findings);
    SmallGame game{read_course_heading(fields, "small-game", fmt::format("Small game {}", games_.size() + 1), builder)};
    game.goal = static_cast<RoundGoal>(fields.choice("goal", goal_names));
    game.rounds = mapped(fields.list("rounds"), [&](const auto& node) { return read_round(node, game, builder); });
    check_step_count(game, "rounds", game.rounds.size(), max_rounds, findings);
    games_.push_back(std::move(game));
}

void SmallGameReader::generate(const ArtContext& /*art*/, Cache& cache, ContentTables& tables) const {
    Findings& findings = tables.output.findings;
    tables.define(numbered("ROUND", goal_names));
    tables.define({{"SMALL_GAME_SIZE", 10},
                   {"RACE_ARRIVES", race::arrives},
                   {"RACE_TAKES", race::takes},
                   {"RACE_SAFE", race::safe},
                   {"RACE_FORWARD", race::forward}});
    tables.labels.emplace_back("small_games");
    tables.data += fmt::format("small_games: .word {}\n", games_.size());
    std::string rows;
    std::string details;
    for (std::size_t number = 0; number < games_.size(); ++number) {
        const auto& game = games_[number];
        const auto label = fmt::format("small_game_{}", number);
        tables.data += course_row(label, "small-game", game, tables);
        rows += course_tables(label, game, game.rounds.size());
        for (std::size_t index = 0; index < game.rounds.size(); ++index) {
            const auto& round = game.rounds[index];
            const auto own = fmt::format("{}_{}", label, index);
            const auto key =
                tables.save_keys.claim("round", fmt::format("{}/{}", game.id, index + 1), round.where, findings);
            const auto proof = prove_round(game.goal, round, cache, findings).value_or("");
            const auto bytes = mapped(proof, [](unsigned char byte) { return int{byte}; });
            rows += step_row(own) + fmt::format(".dword ${0:08X}\n.word {1}\n.addr {2}_proof\n.word 0\n", key,
                                                static_cast<int>(game.goal), own);
            details += step_tables(own, position_bytes(round.board.value_or(xqref::Field{})), round.words) +
                       byte_table(own + "_proof", bytes);
        }
    }
    tables.data += rows + details;
}

}  // namespace xq
