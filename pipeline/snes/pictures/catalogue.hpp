// What the art folder declares: colours, parts and pictures.
#pragma once

#include <array>
#include <memory>

#include "pipeline/base/files.hpp"
#include "pipeline/drawing/recipe.hpp"

namespace xq::art {

enum class Kind { backdrop, inset, window, sprite, portrait, disc };

inline constexpr int card_size = 96;
inline constexpr int card_tiles = card_size * card_size / 64;
inline constexpr int portrait_size = 48;
/// A PNG whose name starts so needs no entry.
inline constexpr std::string_view portrait_stem = "portrait-";

struct DiscSize {
    std::string_view name;
    int pixels = 0;
};

inline constexpr std::array<DiscSize, 3> disc_sizes = {{{"small", 16}, {"medium", 20}, {"large", 28}}};

struct Recipe {
    std::string name;
    Kind kind = Kind::inset;
    Location where;
    int width = 0;
    int height = 0;
    int reserve = 0;   ///< The tiles that a backdrop leaves for discs or an inset; for an inset, those it gets.
    std::string over;  ///< An inset's backdrop.
    std::shared_ptr<const std::vector<recipes::Step>> steps;
    recipes::Variables variables;
    const NamedBytes* replacement = nullptr;          ///< A PNG among the files that the catalogue was read from.
    std::shared_ptr<const recipes::Library> library;  ///< For a language's own version, in place of the catalogue's.
};

struct Catalogue {
    xq::recipes::Library library;
    std::vector<Recipe> recipes;
    bool is_whole = true;  ///< False if a file could not be parsed.

    [[nodiscard]] const Recipe* find(std::string_view name) const;
    /// For a PNG or a language's own version that replaces no picture.
    void report_unknown(const std::string& name, const Location& where, Findings& findings) const;
};

[[nodiscard]] Catalogue read_catalogue(const Files& art_files, Findings& findings);

/// The art's files, which are read at most once, and not at all if no stage has to draw.
class Folder {
public:
    explicit Folder(const Files& files) : files_(files) {}

    /// Adds the files' faults to `findings`.
    [[nodiscard]] const Catalogue& catalogue(Findings& findings) const;

private:
    const Files& files_;
    mutable std::optional<Catalogue> catalogue_;
    mutable Findings faults_;
};

}  // namespace xq::art
