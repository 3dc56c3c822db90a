// `- deck: ID`: cards with a title, a text, and a diagram or a picture.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/game/content/reader.hpp"
#include "pipeline/game/diagrams/diagram.hpp"

namespace xq {

class DeckReader : public ContentReader {
public:
    [[nodiscard]] std::string_view key() const override { return "deck"; }
    void read(const yaml::Node& entry, ScriptBuilder& builder) override;
    void generate(const ArtContext& art, Cache& cache, ContentTables& tables) const override;

    /// Has it drawn with the cards', and gives its picture's name.
    [[nodiscard]] std::string add_diagram(const yaml::Node& node, Findings& findings);

private:
    struct Card {
        int title = 0;
        int text = 0;
        std::optional<int> diagram;
        std::optional<yaml::Node> picture;
    };
    struct Deck {
        std::string id;
        std::vector<Card> cards;
    };

    [[nodiscard]] Card read_card(const yaml::Node& node, const Deck& deck, ScriptBuilder& builder);
    [[nodiscard]] StageOutput draw_diagrams(const ArtContext& art, Cache& cache) const;

    std::vector<Deck> decks_;
    std::vector<Diagram> diagrams_;
};

}  // namespace xq
