// `- ladder: GAME`: the characters that play that game against the player, from the weakest up.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/game/content/reader.hpp"

namespace xq {

/// "easy", "normal", "hard", or "rung-1" to "rung-8", as the number of an xqref::Level.
[[nodiscard]] std::optional<int> read_level(const yaml::Node& node, Findings& findings);

class LadderReader : public ContentReader {
public:
    [[nodiscard]] std::string_view key() const override { return "ladder"; }
    void read(const yaml::Node& entry, ScriptBuilder& builder) override;
    void generate(const ArtContext& art, Cache& cache, ContentTables& tables) const override;

    /// Easy, normal, hard, and the levels of its rungs.
    [[nodiscard]] bool offers(const std::string& game, int level) const;

private:
    struct Rung {
        std::string id;
        Location where;
        int level = -1;
        int opponent = 0;
        int name = 0;
        int says = 0;
    };
    struct Ladder {
        yaml::Node game;
        std::vector<Rung> rungs;
    };

    [[nodiscard]] static Rung read_rung(const yaml::Node& node, const Ladder& ladder, ScriptBuilder& builder);
    [[nodiscard]] const std::vector<Rung>& rungs_of(const std::string& game) const;

    std::vector<Ladder> ladders_;
};

}  // namespace xq
