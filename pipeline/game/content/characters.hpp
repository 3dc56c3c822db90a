// `- character: ID`: someone who speaks, with a name, a portrait and a voice.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "pipeline/base/documents.hpp"
#include "pipeline/game/content/reader.hpp"

namespace xq {

/// Adds the source's characters to the speakers, so that a line may stand before its speaker's entry, or in another
/// file. CharacterReader reports their faults.
void gather_characters(const std::vector<yaml::Document>& documents, Conventions& conventions);

class CharacterReader : public ContentReader {
public:
    explicit CharacterReader(std::string name_box) : name_box_(std::move(name_box)) {}

    [[nodiscard]] std::string_view key() const override { return "character"; }
    void read(const yaml::Node& entry, ScriptBuilder& builder) override;
    void finish(Script& script, Findings& findings) override;
    void generate(const ArtContext& art, Cache& cache, ContentTables& tables) const override;

private:
    struct Character {
        Location where;
        yaml::Node portrait;
        yaml::Node voice;
        std::string about;
    };

    /// One of the engine's speakers needs no entry.
    [[nodiscard]] Character character(const std::string& speaker) const;

    std::string name_box_;
    std::map<std::string, Character> characters_;
};

}  // namespace xq
