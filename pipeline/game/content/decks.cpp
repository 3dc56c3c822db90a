#include "pipeline/game/content/decks.hpp"

#include <fmt/core.h>

#include "pipeline/base/hash.hpp"
#include "pipeline/game/diagrams/diagrams.hpp"
#include "pipeline/snes/assembly.hpp"

namespace xq {

std::string DeckReader::add_diagram(const yaml::Node& node, Findings& findings) {
    diagrams_.push_back(read_diagram(node, findings));
    return diagram_name(static_cast<int>(diagrams_.size()) - 1);
}

DeckReader::Card DeckReader::read_card(const yaml::Node& node, const Deck& deck, ScriptBuilder& builder) {
    const yaml::Fields fields(node, {"title", "text", "note", "diagram", "picture"}, builder.findings());
    Card card;
    Setting setting{.part = fmt::format("Card {}", deck.cards.size() + 1)};
    const auto* diagram = fields.find("diagram");
    const auto* picture = fields.find("picture");
    if (diagram != nullptr && picture != nullptr) {
        builder.findings().error("bad-value", picture->where, "this card has both a diagram and a picture", "keep one");
    } else if (diagram != nullptr) {
        card.diagram = static_cast<int>(diagrams_.size());
        setting.figures["picture"].name = add_diagram(*diagram, builder.findings());
    } else if (picture != nullptr) {
        card.picture = *picture;
        setting.figures["picture"].name = picture->text;
    }
    const auto note = fields.text("note");
    const bool is_wide = diagram == nullptr && picture == nullptr;
    const std::string kind = is_wide ? "wide-card/" : "card/";
    if (const auto* title = fields.require("title")) {
        card.title =
            builder.add_string(*title, {"card-title", deck.id, "", note, node.where, kind + "title", "", setting});
    }
    if (const auto* text = fields.require("text")) {
        card.text = builder.add_string(
            *text, {is_wide ? "card-wide" : "card-text", deck.id, "", note, node.where, kind + "text", "", setting});
    }
    return card;
}

void DeckReader::read(const yaml::Node& entry, ScriptBuilder& builder) {
    const yaml::Fields fields(entry, {"deck", "cards"}, builder.findings());
    Deck deck{builder.claim_id("deck", *fields.find("deck"))};
    for (const auto& node : fields.list("cards")) {
        deck.cards.push_back(read_card(node, deck, builder));
    }
    if (deck.cards.empty()) {
        builder.findings().error("missing-field", entry.where, "this deck has no cards",
                                 "add at least one under `cards`");
    }
    decks_.push_back(std::move(deck));
}

StageOutput DeckReader::draw_diagrams(const ArtContext& art, Cache& cache) const {
    const auto key = Hasher().add("diagrams").add(art.digest).add(to_record(mapped(diagrams_, &Diagram::key))).digest();
    return cached_stage(cache, key, [&] { return build_diagrams(diagrams_, art.folder, art.glyphs); });
}

void DeckReader::generate(const ArtContext& art, Cache& cache, ContentTables& tables) const {
    if (art.made.output.findings.has_errors()) {
        return;  // Without the art, no picture can be drawn or looked up.
    }
    tables.output.append(draw_diagrams(art, cache));
    tables.define({{"NO_PICTURE", 0xFFFF}});
    const auto& pictures = art.made.card_pictures;
    for (const auto& deck : decks_) {
        const auto label = label_name("deck", deck.id);
        tables.labels.push_back(label);
        tables.data += fmt::format("{}: .word {}\n", label, deck.cards.size());
        for (const auto& card : deck.cards) {
            const auto picture = card.diagram ? diagram_picture_number(*card.diagram)
                                 : card.picture
                                     ? yaml::as_choice(*card.picture, "picture", pictures, tables.output.findings)
                                     : std::nullopt;
            tables.data += fmt::format(".word {}, {}, {}\n", card.title, card.text,
                                       picture ? std::to_string(*picture) : "NO_PICTURE");
        }
    }
}

}  // namespace xq
