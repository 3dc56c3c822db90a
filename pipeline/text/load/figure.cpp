#include "pipeline/text/load/figure.hpp"

namespace xq {
namespace {

constexpr int longest_figure = 256;

void read_pieces(const yaml::Fields& fields, Look& look) {
    look.kind = Look::Kind::pieces;
    look.art = fields.list("rows");
    look.piece_size = fields.integer("pieces", 1, longest_figure, 1);
    look.pitch = look.pitch > 0 ? look.pitch : look.piece_size;
    const int columns = look.art.empty() ? 1 : static_cast<int>(look.art.front().text.size());
    look.width = (columns - 1) * look.pitch + look.piece_size;
    look.height = static_cast<int>(look.art.size()) * look.piece_size;
}

}  // namespace

std::vector<std::string_view> look_keys_and(std::initializer_list<std::string_view> more) {
    std::vector<std::string_view> keys = {"size", "sprite",   "portrait", "face",  "picture",
                                          "sway", "mirrored", "ornament", "points"};
    keys.insert(keys.end(), more);
    return keys;
}

Look read_look(const yaml::Fields& fields, const Location& where, Findings& findings) {
    Look look{.pitch = fields.integer("pitch", 1, longest_figure, 0),
              .sway = static_cast<Sway>(fields.choice("sway", {"none", "left", "right", "up", "down"})),
              .mirrored = fields.flag("mirrored"),
              .points = fields.flag("points"),
              .cursor = fields.flag("cursor"),
              .ornament = fields.flag("ornament"),
              .where = where};
    if (fields.find("pieces") != nullptr) {
        read_pieces(fields, look);
        return look;
    }
    if (const auto* node = fields.require("size")) {
        const auto size = yaml::as_integers(*node, 2, 1, longest_figure, findings);
        look.width = size[0];
        look.height = size[1];
    }
    if (const auto* face = fields.find("face")) {
        look.face = *face;
    }
    using enum Look::Kind;
    for (const auto& [key, kind] : {std::pair("sprite", sprite), {"portrait", portrait}, {"picture", picture}}) {
        const auto* node = fields.find(key);
        if (node != nullptr && look.kind != room) {
            findings.error("bad-value", node->where, "a figure is one sprite, portrait or picture", "keep one");
        } else if (node != nullptr) {
            for (const auto* name : yaml::one_or_many(*node)) {
                look.art.push_back(*name);
            }
            look.kind = kind;
        }
    }
    return look;
}

}  // namespace xq
