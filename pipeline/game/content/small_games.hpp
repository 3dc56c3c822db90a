// `- small-game: ID`: rounds on the xiangqi board with a few pieces and a goal of their own.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/game/content/course.hpp"
#include "xqref/position.hpp"

namespace xq {

enum class RoundGoal : std::uint8_t { stars, race };

struct Round {
    Location where;
    StepWords words;
    /// Nothing if the rows have a mistake. A sleeper is a covered red advisor.
    std::optional<xqref::Field> board;
    xqref::Square runner = 0;
    std::vector<xqref::Square> stars;
};

struct SmallGame : CourseHeading {
    RoundGoal goal = RoundGoal::stars;
    std::vector<Round> rounds;
};

class SmallGameReader : public ContentReader {
public:
    [[nodiscard]] std::string_view key() const override { return "small-game"; }
    void read(const yaml::Node& entry, ScriptBuilder& builder) override;
    void generate(const ArtContext& art, Cache& cache, ContentTables& tables) const override;

    [[nodiscard]] const std::vector<SmallGame>& games() const { return games_; }

private:
    std::vector<SmallGame> games_;
};

/// The bytes of the round's proof, if it has one: the fewest moves and the count of stars, as words, and then each
/// star's square and distances.
[[nodiscard]] std::optional<std::string> prove_round(RoundGoal goal, const Round& round, Cache& cache,
                                                     Findings& findings);

}  // namespace xq
