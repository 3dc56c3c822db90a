// A kind of content in strings/source/: how its entries are read, and the tables that the engine gets of them.
#pragma once

#include <string>

#include "pipeline/base/cache.hpp"
#include "pipeline/game/art/art.hpp"
#include "pipeline/game/content/save_keys.hpp"
#include "pipeline/snes/stage.hpp"
#include "pipeline/text/load/project.hpp"

namespace xq {

/// What the art stage was given and what it made, and all else that content can name.
struct ArtContext {
    const art::Folder& folder;
    const GlyphSource& glyphs;
    const std::string& digest;  ///< Of the files and the fonts.
    const Art& made;
    const StageOutput& music;  ///< Without constants if it has errors.
    const Project& project;
};

struct ContentTables {
    std::vector<std::string> games;  ///< By number.
    // These two go into content.inc.
    Constants constants;
    std::vector<std::string> labels;
    std::string data;    ///< Goes into segment TABLES.
    StageOutput output;  ///< Anything else, and the findings.
    SaveKeys save_keys;

    void define(const Constants& more) { constants.insert(constants.end(), more.begin(), more.end()); }
};

class ContentReader : public EntryReader {
public:
    /// Once every source file is read, for what may depend on a later entry.
    virtual void finish(Script& /*script*/, Findings& /*findings*/) {}
    /// Adds the tables of every entry that has been read.
    virtual void generate(const ArtContext& /*art*/, Cache& /*cache*/, ContentTables& /*tables*/) const {}
};

}  // namespace xq
