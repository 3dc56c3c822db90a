// What the cartridge's player gets from this one, so that no number is written twice.
#include <fmt/core.h>

#include "engine/reference/src/search/book.hpp"
#include "engine/reference/src/search/concerns.hpp"
#include "engine/reference/src/search/safety.hpp"
#include "engine/reference/src/search/searcher.hpp"
#include "engine/reference/src/tabletop/include_file.hpp"
#include "engine/reference/src/xiangqi/names.hpp"

namespace xqref {
namespace search {
namespace {

using tabletop::IncludeFile;
using Bytes = std::vector<std::uint8_t>;

void append_word(Bytes& bytes, std::int64_t value) {
    bytes.push_back(static_cast<std::uint8_t>(value));
    bytes.push_back(static_cast<std::uint8_t>(value >> 8));
}

void append_words(Bytes& bytes, const auto& values) {
    for (const int value : values) {
        append_word(bytes, value);
    }
}

void add_layout(IncludeFile& include) {
    for (int index = 0; index < kind_count; ++index) {
        const auto kind = static_cast<Kind>(index);
        include.constant(kind_name(kind), first_id(kind));
        include.constant(fmt::format("rank_{}", kind_name(kind)), victim_ranks[index]);
        include.constant(fmt::format("gait_{}", kind_name(kind)), gait_of(kind));
    }
    include.constant("checking_gaits", checking_gaits);
    include.constant("red", red_bit);
    include.constant("black", black_bit);
    include.constant("border", border);
    include.constant("north", north);
    include.constant("point_count", point_count);
    include.constant("id_count", id_count);
    include.constant("slot_count", slot_count);
    include.constant("black_key_low", black_key & 0xFFFF);
    include.constant("black_key_high", black_key >> 16);
}

void add_parameters(IncludeFile& include) {
#define XQREF_ADD(name, value) include.constant(#name, name);
    XQREF_SEARCH_PARAMETERS(XQREF_ADD)
#undef XQREF_ADD
    include.constant("infinity", infinity);
    include.constant("mate", mate);
    include.constant("mate_bound", mate_bound);
    include.constant("forfeit", forfeit);
    include.constant("suspect", suspect);
    include.constant("decisive", decisive);
    include.constant("max_ply", max_ply);
    include.constant("max_depth", max_depth);
    include.constant("table_size", table_size);
    include.constant("candidate_limit", candidate_limit);
    include.constant("deferred_rank", deferred_rank);
    include.constant("look_effort", look_effort);
    include.constant("evasions_effort", evasions_effort);
    include.constant("guess_nodes", guess_nodes);
    include.constant("path_root", path_root);
    include.constant("progress_limit", counter_limits.progress);
    include.constant("offence_check", offence_check);
    include.constant("offence_chase", offence_chase);
}

void add_terms(IncludeFile& include) {
    include.constant("exposure_count", exposure_count);
    include.constant("full_board_force", full_board_force);
    include.constant("neuron_count", neuron_count);
    include.constant("level_count", level_count);
    include.constant("level_mask", level_mask);
    include.constant("term_count", term::count);
}

/// The small tables, in one blob that the cartridge copies to work RAM. None crosses a page, which would cost a cycle.
class SmallTables {
public:
    explicit SmallTables(IncludeFile& include) : include_(&include) {}

    template <typename Entry>
    void add_bytes(std::string_view name, int count, Entry entry) {
        start(name, count);
        for (int index = 0; index < count; ++index) {
            bytes_.push_back(static_cast<std::uint8_t>(entry(index)));
        }
    }

    template <typename Entry>
    void add_by_id(std::string_view name, Entry entry) {
        start(name, id_count - red_bit, red_bit);
        for (Id id = red_bit; id < id_count; id += 2) {
            append_word(bytes_, entry(id));
        }
    }

    void add_by_kind(std::string_view name, const std::array<int, kind_count>& values, int factor = 1) {
        add_by_id(name, [&](Id id) { return factor * values[static_cast<int>(kind_of_id(id))]; });
    }

    [[nodiscard]] GeneratedFile finish() {
        start("end", 256);
        include_->constant("search_tables_size", static_cast<int>(bytes_.size()));
        return {"search_tables", bytes_};
    }

private:
    void start(std::string_view name, int size, int first_index = 0) {
        while (bytes_.size() % 256 < static_cast<std::size_t>(first_index) || bytes_.size() % 256 + size > 256) {
            bytes_.push_back(0);
        }
        include_->constant(fmt::format("table_{}", name), static_cast<int>(bytes_.size()) - first_index);
    }

    IncludeFile* include_;
    Bytes bytes_;
};

bool is_point(Point point) {
    return point > 0 && (point - 1) % north < file_count;
}

/// A table by piece and point holds, for each piece, only the stretch of points from the first of its zone to the last.
struct Stretch {
    Point first = point_count;
    Point end = 0;
    int row = 0;  ///< Plus a point, gives its entry.
};

/// Entry 0 is no piece's.
constexpr auto stretches = [] {
    std::array<Stretch, piece_count> all{};
    for (Piece piece = 0; piece < piece_count; ++piece) {
        Stretch& stretch = all[piece];
        for (Square square = 0; square < square_count; ++square) {
            if (can_stand(piece, square)) {
                stretch.first = std::min(stretch.first, point_of(square));
                stretch.end = point_of(square) + 1;
            }
        }
        stretch.row = piece == 0 ? 0 : all[piece - 1].row + all[piece - 1].end - stretch.first;
    }
    return all;
}();
constexpr int entry_count = stretches.back().row + stretches.back().end;

void add_geometry(SmallTables& tables, IncludeFile& include) {
    // The cartridge numbers the directions 2, 4, 6 and so on, to index its tables of routines.
    std::vector<int> steps{0};
    steps.insert(steps.end(), straight_steps.begin(), straight_steps.end());
    steps.insert(steps.end(), diagonal_steps.begin(), diagonal_steps.end());
    const auto number = [&steps](int step) {
        return 2 * static_cast<int>(std::ranges::find(steps, step) - steps.begin());
    };
    include.constant("first_diagonal", number(diagonal_steps[0]));
    tables.add_bytes("shapes", 256, [](int index) { return geometry.shapes[index]; });
    tables.add_bytes("paths", 256, [](int index) { return geometry.paths[index]; });
    tables.add_bytes("approaches", 256, [&](int index) { return number(geometry.approaches[index]); });
    tables.add_bytes("zones", point_count, [](Point point) { return geometry.zones[point]; });
    tables.add_bytes("squares", point_count, [](Point point) { return is_point(point) ? square_of(point) : 0; });
    tables.add_bytes("approach_steps", 18, [&](int index) { return steps[index / 2]; });
    tables.add_bytes("square_points", square_count, point_of);
}

GeneratedFile small_tables(IncludeFile& include) {
    SmallTables tables(include);
    add_geometry(tables, include);
    include.constant("entry_count", entry_count);
    tables.add_bytes("first_ids", piece_count + 1, [](Piece piece) {
        return piece == no_piece ? empty : side_bit(side_of(piece)) + first_id(kind_of(piece));
    });
    tables.add_by_id("raised_concerns", concerns_raised_by);
    tables.add_by_id("zone_starts", [](Id id) { return stretches[piece_of_id(id)].first; });
    tables.add_by_id("zone_ends", [](Id id) { return stretches[piece_of_id(id)].end; });
    tables.add_by_id("gaits", [](Id id) { return gait_of(piece_of_id(id)); });
    tables.add_by_id("rows", [](Id id) { return 2 * stretches[piece_of_id(id)].row; });
    tables.add_by_id("history_rows", [](Id id) { return (id - red_bit) / 2 * point_count; });
    tables.add_by_id("matchup_sides", [](Id id) { return 2 * static_cast<int>(matchup_side(piece_of_id(id))); });
    tables.add_by_kind("strides", matchup_strides, 2);
    tables.add_by_kind("victim_ranks", victim_ranks);
    tables.add_by_kind("taker_ranks", taker_ranks);
    tables.add_by_kind("trade_classes", trade_classes);
    tables.add_by_kind("forces", forces);
    tables.add_by_kind("shelters", shelters);
    return tables.finish();
}

template <typename Entry>
GeneratedFile by_piece_and_point(std::string name, Entry entry) {
    GeneratedFile file{std::move(name), Bytes(std::size_t{2} * stretches[0].first)};
    for (Piece piece = 0; piece < piece_count; ++piece) {
        for (Point point = stretches[piece].first; point < stretches[piece].end; ++point) {
            append_word(file.bytes, is_point(point) ? entry(piece, point) : 0);
        }
    }
    return file;
}

GeneratedFile weights_blob() {
    GeneratedFile file{"search_weights"};
    for (const Terms& terms : fitted_weights.all_blends()) {
        append_words(file.bytes, terms);
    }
    return file;
}

/// A word for each point of a palace, which add up to the offset of a row. Then the rows, which are by point: one for
/// each place of the two generals, and last one for a side in check, which any move concerns.
GeneratedFile concerns_blob(IncludeFile& include) {
    include.constant("concern_line", concern::line);
    include.constant("concern_leg", concern::leg);
    include.constant("concern_horse", concern::horse);
    include.constant("concern_file", concern::file);
    std::array<int, point_count> offsets{};
    for (int number = 0; number < palace_size; ++number) {
        offsets[palace_point(red_bit, number)] = 2 * point_count + number * palace_size * point_count;
        offsets[palace_point(black_bit, number)] = number * point_count;
    }
    GeneratedFile file{"search_concerns"};
    append_words(file.bytes, offsets);
    for (int row = 0; row < palace_size * palace_size; ++row) {
        for (Point point = 0; point < point_count; ++point) {
            const int bits = concern_at(red_bit, palace_point(red_bit, row / palace_size), point) |
                             concern_at(black_bit, palace_point(black_bit, row % palace_size), point);
            file.bytes.push_back(is_point(point) ? bits : 0);
        }
    }
    include.constant("concerns_in_check", static_cast<int>(file.bytes.size()));
    file.bytes.insert(file.bytes.end(), point_count, 0xFF);
    return file;
}

/// How the cartridge fills each side's tables of safety terms by id: for each of their words, the offset of a term and
/// a number to add. That lifts the terms above 0, so that no sum carries, and marks a piece that checks from there.
GeneratedFile file_spots_blob(IncludeFile& include) {
    constexpr int table_words = 256;
    constexpr int lift = 0x400;
    constexpr int attacked = 0x4000;
    struct Place {
        const char* name;
        int start;  ///< Such that no id's word is in another page.
        int place;
        int checkers;  ///< Their gaits.
    };
    constexpr int facing = gait_of(Kind::general) | gait_of(Kind::chariot);
    constexpr std::array<Place, 4> places{{{"adjacent", 0x000, 0, facing | trait::soldier},
                                           {"first", 0x070, 0, facing},
                                           {"second", 0x100, 1, gait_of(Kind::cannon)},
                                           {"third", 0x170, 2, 0}}};
    for (const Place& place : places) {
        include.constant(fmt::format("file_{}", place.name), place.start);
    }
    include.constant("file_tempo", 0);
    include.constant("file_terms_size", 2 * table_words);
    include.constant("file_attacked", attacked);

    GeneratedFile file{"search_file_spots"};
    for (const Id side : {red_bit, black_bit}) {
        std::vector<std::pair<int, int>> words(table_words, {term::tempo, initiative});
        for (const Place& place : places) {
            for (Id id = red_bit; id <= border; id += 2) {
                const bool checks =
                    id < id_count && (id & side) == 0 && (gait_of(piece_of_id(id)) & place.checkers) != 0;
                words[(place.start + id) / 2] = {safety_term(side, place.place, id), lift + (checks ? attacked : 0)};
            }
        }
        for (const auto& [term, added] : words) {
            append_word(file.bytes, std::int64_t{2} * term);
            append_word(file.bytes, added);
        }
    }
    return file;
}

GeneratedFile matchups_blob() {
    GeneratedFile file{"search_matchups"};
    append_words(file.bytes, fitted_weights.matchups);
    return file;
}

/// The curves, a page each, and then a table of inputs for each neuron.
GeneratedFile network_blob(std::string name, int number) {
    const PackedNetwork& network = fitted_network(number);
    GeneratedFile file{std::move(name)};
    // The curves are raised above 0, so that no sum carries but the last, which lowers them all again.
    for (int curve = 0; curve < curve_count; ++curve) {
        const int raised = curve < curve_count - 1 ? knot_limit : (1 - curve_count) * knot_limit;
        for (int level = 0; level < level_count; ++level) {
            append_word(file.bytes, network.worth(curve, level) + raised);
        }
    }
    for (int neuron = 0; neuron < neuron_count; ++neuron) {
        const Bytes inputs =
            by_piece_and_point({}, [&](Piece piece, Point point) { return network.input(piece, point)[neuron]; }).bytes;
        file.bytes.insert(file.bytes.end(), inputs.begin(), inputs.end());
    }
    return file;
}

/// A row of words for each level.
GeneratedFile manners_blob(IncludeFile& include) {
    const auto fields_of = [](const Manner& manner) {
        return std::vector<std::pair<const char*, int>>{
            {"settled", manner.budget.settled},
            {"start", manner.budget.start},
            {"stop", manner.budget.stop},
            {"effort", manner.budget.effort},
            {"idle_effort", manner.budget.idle_effort},
            {"taper", manner.budget.taper},
            {"book", manner.book},
            {"glance_percent", manner.glance_percent},
            {"smug_percent", manner.smug_percent},
            {"careless_percent", manner.careless_percent},
            {"overlook_percent", manner.overlook_percent},
            {"noise", manner.noise},
            {"likes", manner.likes},
            {"fondness", manner.fondness},
        };
    };
    int size = 0;
    for (const auto& [name, value] : fields_of({})) {
        include.constant(fmt::format("manner_{}", name), size);
        size += 2;
    }
    include.constant("manner_size", size);
    include.constant("whim_percent", whim_percent);
    include.constant("smug_lead", smug_lead);
    include.constant("trait_takes", trait::takes);
    include.constant("trait_checks", trait::checks);
    GeneratedFile file{"search_manners"};
    for (const Manner& manner : manners) {
        for (const auto& [name, value] : fields_of(manner)) {
            append_word(file.bytes, value);
        }
    }
    return file;
}

GeneratedFile book_blob() {
    GeneratedFile file{"search_book"};
    for (const BookEntry& entry : opening_book()) {
        append_word(file.bytes, entry.key);
        append_word(file.bytes, entry.key >> 16);
        append_word(file.bytes, point_of(entry.move.from) | point_of(entry.move.to) << 8);
    }
    return file;
}

}  // namespace
}  // namespace search

std::vector<GeneratedFile> search_tables() {
    using namespace search;
    IncludeFile include("search_constants.inc");
    add_layout(include);
    add_parameters(include);
    add_terms(include);
    GeneratedFile tables = small_tables(include);
    GeneratedFile levels = manners_blob(include);
    GeneratedFile concerns = concerns_blob(include);
    GeneratedFile file_spots = file_spots_blob(include);
    return {
        include.file(),
        std::move(concerns),
        std::move(file_spots),
        std::move(tables),
        std::move(levels),
        by_piece_and_point("search_keys_low", [](Piece piece, Point point) { return piece_keys[piece][point]; }),
        by_piece_and_point("search_keys_high", [](Piece piece, Point point) { return piece_keys[piece][point] >> 16; }),
        by_piece_and_point("search_spots",
                           [](Piece piece, Point point) { return 2 * placement_term(piece, square_of(point)); }),
        weights_blob(),
        matchups_blob(),
        network_blob("search_ending_network", 0),
        network_blob("search_full_network", 1),
        book_blob(),
    };
}

}  // namespace xqref
