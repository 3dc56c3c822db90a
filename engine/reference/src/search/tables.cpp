// What the cartridge's player gets from this one, so that no number is written twice.
#include <fmt/core.h>

#include <cctype>

#include "engine/reference/src/search/book.hpp"
#include "engine/reference/src/search/concerns.hpp"
#include "engine/reference/src/search/safety.hpp"
#include "engine/reference/src/search/searcher.hpp"

namespace xqref {
namespace search {
namespace {

using Bytes = std::vector<std::uint8_t>;

void append_word(Bytes& bytes, std::int64_t value) {
    bytes.push_back(static_cast<std::uint8_t>(value));
    bytes.push_back(static_cast<std::uint8_t>(value >> 8));
}

class Constants {
public:
    void add(std::string name, int value) {
        std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::toupper(letter); });
        text_ += fmt::format("{} = {}\n", name, value);
        values_.emplace_back(name, value);
    }
    [[nodiscard]] GeneratedFile file() const { return {"search_constants.inc", {text_.begin(), text_.end()}, values_}; }

private:
    std::string text_;
    std::vector<std::pair<std::string, int>> values_;
};

void add_layout(Constants& constants) {
    constexpr std::array<const char*, kind_count> kinds{"general", "advisor", "elephant", "chariot",
                                                        "horse",   "cannon",  "soldier"};
    for (int kind = 0; kind < kind_count; ++kind) {
        constants.add(kinds[kind], first_id(static_cast<Kind>(kind)));
        constants.add(fmt::format("rank_{}", kinds[kind]), victim_ranks[kind]);
        constants.add(fmt::format("gait_{}", kinds[kind]), gait_of(static_cast<Kind>(kind)));
    }
    constants.add("checking_gaits", checking_gaits);
    constants.add("red", red_bit);
    constants.add("black", black_bit);
    constants.add("border", border);
    constants.add("north", north);
    constants.add("point_count", point_count);
    constants.add("id_count", id_count);
    constants.add("slot_count", slot_count);
    constants.add("black_key_low", black_key & 0xFFFF);
    constants.add("black_key_high", black_key >> 16);
}

void add_parameters(Constants& constants) {
#define XQREF_ADD(name, value) constants.add(#name, name);
    XQREF_SEARCH_PARAMETERS(XQREF_ADD)
#undef XQREF_ADD
    const std::initializer_list<std::pair<const char*, int>> limits{
        {"infinity", infinity},
        {"mate", mate},
        {"mate_bound", mate_bound},
        {"forfeit", forfeit},
        {"suspect", suspect},
        {"decisive", decisive},
        {"max_ply", max_ply},
        {"max_depth", max_depth},
        {"table_size", table_size},
        {"candidate_limit", candidate_limit},
        {"deferred_rank", deferred_rank},
        {"look_effort", look_effort},
        {"evasions_effort", evasions_effort},
        {"guess_nodes", guess_nodes},
        {"path_root", path_root},
        {"progress_limit", counter_limits.progress},
        {"offence_check", offence_check},
        {"offence_chase", offence_chase},
    };
    for (const auto& [name, value] : limits) {
        constants.add(name, value);
    }
}

void add_terms(Constants& constants) {
    constants.add("exposure_count", exposure_count);
    constants.add("full_board_force", full_board_force);
    constants.add("neuron_count", neuron_count);
    constants.add("level_count", level_count);
    constants.add("level_mask", level_mask);
    constants.add("term_count", term::count);
}

/// The small tables, in one blob that the cartridge copies to work RAM. None crosses a page, which would cost a cycle.
class SmallTables {
public:
    explicit SmallTables(Constants& constants) : constants_(&constants) {}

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
        constants_->add("search_tables_size", static_cast<int>(bytes_.size()));
        return {"search_tables", bytes_};
    }

private:
    void start(std::string_view name, int size, int first_index = 0) {
        while (bytes_.size() % 256 < static_cast<std::size_t>(first_index) || bytes_.size() % 256 + size > 256) {
            bytes_.push_back(0);
        }
        constants_->add(fmt::format("table_{}", name), static_cast<int>(bytes_.size()) - first_index);
    }

    Constants* constants_;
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

void add_geometry(SmallTables& tables, Constants& constants) {
    // The cartridge numbers the directions 2, 4, 6 and so on, to index its tables of routines.
    std::vector<int> steps{0};
    steps.insert(steps.end(), straight_steps.begin(), straight_steps.end());
    steps.insert(steps.end(), diagonal_steps.begin(), diagonal_steps.end());
    const auto number = [&steps](int step) {
        return 2 * static_cast<int>(std::ranges::find(steps, step) - steps.begin());
    };
    constants.add("first_diagonal", number(diagonal_steps[0]));
    tables.add_bytes("shapes", 256, [](int index) { return geometry.shapes[index]; });
    tables.add_bytes("paths", 256, [](int index) { return geometry.paths[index]; });
    tables.add_bytes("approaches", 256, [&](int index) { return number(geometry.approaches[index]); });
    tables.add_bytes("zones", point_count, [](Point point) { return geometry.zones[point]; });
    tables.add_bytes("squares", point_count, [](Point point) { return is_point(point) ? square_of(point) : 0; });
    tables.add_bytes("approach_steps", 18, [&](int index) { return steps[index / 2]; });
    tables.add_bytes("square_points", square_count, point_of);
}

GeneratedFile small_tables(Constants& constants) {
    SmallTables tables(constants);
    add_geometry(tables, constants);
    constants.add("entry_count", entry_count);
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
        for (const int weight : terms) {
            append_word(file.bytes, weight);
        }
    }
    return file;
}

/// A word for each point of a palace, which add up to the offset of a row. Then the rows, which are by point: one for
/// each place of the two generals, and last one for a side in check, which any move concerns.
GeneratedFile concerns_blob(Constants& constants) {
    constants.add("concern_line", concern::line);
    constants.add("concern_leg", concern::leg);
    constants.add("concern_horse", concern::horse);
    constants.add("concern_file", concern::file);
    std::array<int, point_count> offsets{};
    for (int number = 0; number < palace_size; ++number) {
        offsets[palace_point(red_bit, number)] = 2 * point_count + number * palace_size * point_count;
        offsets[palace_point(black_bit, number)] = number * point_count;
    }
    GeneratedFile file{"search_concerns"};
    for (const int row : offsets) {
        append_word(file.bytes, row);
    }
    for (int row = 0; row < palace_size * palace_size; ++row) {
        for (Point point = 0; point < point_count; ++point) {
            const int bits = concern_at(red_bit, palace_point(red_bit, row / palace_size), point) |
                             concern_at(black_bit, palace_point(black_bit, row % palace_size), point);
            file.bytes.push_back(is_point(point) ? bits : 0);
        }
    }
    constants.add("concerns_in_check", static_cast<int>(file.bytes.size()));
    file.bytes.insert(file.bytes.end(), point_count, 0xFF);
    return file;
}

/// How the cartridge fills each side's tables of safety terms by id: for each of their words, the offset of a term and
/// a number to add. That lifts the terms above 0, so that no sum carries, and marks a piece that checks from there.
GeneratedFile file_spots_blob(Constants& constants) {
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
        constants.add(fmt::format("file_{}", place.name), place.start);
    }
    constants.add("file_tempo", 0);
    constants.add("file_terms_size", 2 * table_words);
    constants.add("file_attacked", attacked);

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
    for (const int weight : fitted_weights.matchups) {
        append_word(file.bytes, weight);
    }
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
GeneratedFile manners_blob(Constants& constants) {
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
        constants.add(fmt::format("manner_{}", name), size);
        size += 2;
    }
    constants.add("manner_size", size);
    constants.add("whim_percent", whim_percent);
    constants.add("smug_lead", smug_lead);
    constants.add("trait_takes", trait::takes);
    constants.add("trait_checks", trait::checks);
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
    Constants constants;
    add_layout(constants);
    add_parameters(constants);
    add_terms(constants);
    GeneratedFile tables = small_tables(constants);
    GeneratedFile levels = manners_blob(constants);
    GeneratedFile concerns = concerns_blob(constants);
    GeneratedFile file_spots = file_spots_blob(constants);
    return {
        constants.file(),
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
