// `- list: ID`: strings in order, each with its speaker and face. Menus, scenes and the pieces' talk are lists.
#pragma once

#include <string>
#include <vector>

#include "pipeline/game/cast.hpp"
#include "pipeline/game/content/reader.hpp"

namespace xq {

struct SpokenLine {
    int string = 0;
    std::string speaker;
    std::string face;
};

[[nodiscard]] std::vector<SpokenLine> read_lines(const std::vector<yaml::Node>& items, const StringDefaults& defaults,
                                                 ScriptBuilder& builder);

/// The assembly of a list's table.
[[nodiscard]] std::string lines_table(const std::string& label, const std::vector<SpokenLine>& lines);

class ListReader : public ContentReader {
public:
    [[nodiscard]] std::string_view key() const override { return "list"; }
    void read(const yaml::Node& entry, ScriptBuilder& builder) override;
    void generate(const ArtContext& /*art*/, Cache& /*cache*/, ContentTables& tables) const override {
        add_tables(tables);
    }
    void add_tables(ContentTables& tables) const;

private:
    std::vector<std::pair<std::string, std::vector<SpokenLine>>> lists_;
    Constants meanings_;
};

}  // namespace xq
