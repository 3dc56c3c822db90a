#include "tests/engine/scenes/story/save_file.hpp"

#include <catch2/catch.hpp>

#include "pipeline/base/files.hpp"
#include "tests/support/environment.hpp"

namespace xq::test {
namespace {

constexpr std::size_t summed_at = 10;
constexpr std::size_t header_size = 64;
constexpr std::size_t progress_at = 32;  // These two are within the records.
constexpr std::size_t game_records_at = 64;
constexpr std::size_t old_record_size = 18;
constexpr std::size_t old_kept_size = 26;
constexpr std::size_t old_marks_at = 0x80;
constexpr std::size_t old_game_at = 0x600;

std::string little_endian(std::size_t value, int size = 2) {
    std::string bytes;
    for (int i = 0; i < size; ++i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

std::string words_of(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) {
        bytes += little_endian(value);
    }
    return bytes;
}

std::string padded(std::string bytes, std::size_t size) {
    bytes.resize(size);
    return bytes;
}

int word_at(const std::string& bytes, std::size_t at) {
    return static_cast<unsigned char>(bytes.at(at)) | static_cast<unsigned char>(bytes.at(at + 1)) << 8;
}

std::uint32_t key_at(const std::string& bytes, std::size_t at) {
    return word_at(bytes, at) | static_cast<std::uint32_t>(word_at(bytes, at + 2)) << 16;
}

std::string two_sums(const std::string& bytes, std::uint32_t sum) {
    std::uint32_t sum_of_sums = 0;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        sum += word_at(bytes, at);
        sum_of_sums += sum;
    }
    return little_endian(sum) + little_endian(sum_of_sums);
}

// Both versions have the language, the runtime's settings and the power-ons in a row.
std::string settings_of(const Save& save) {
    return padded(save.language, 16) +
           words_of({save.music_off, save.effects_off, save.text_speed, save.pictures, save.boots});
}

Save with_settings(const std::string& bytes) {
    const std::string tag = bytes.substr(0, 16);
    return {tag.substr(0, tag.find('\0')),
            word_at(bytes, 16),
            word_at(bytes, 18),
            word_at(bytes, 20),
            word_at(bytes, 22),
            word_at(bytes, 24)};
}

std::string marks_of(const Save& save) {
    std::string marks;
    for (const auto key : save.marks) {
        marks += little_endian(key, 4);
    }
    return marks;
}

void read_marks(const std::string& bytes, Save& save) {
    for (std::size_t at = 0; at < bytes.size(); at += 4) {
        save.marks.push_back(key_at(bytes, at));
    }
}

std::string with_own_size(std::string game) {
    return game.replace(0, 2, little_endian(game.size()));
}

std::optional<Save> decode_bank(const std::string& bank) {
    const std::size_t marks_at = header_size + word_at(bank, 16);
    const std::size_t games_at = marks_at + word_at(bank, 18);
    const std::size_t end = games_at + word_at(bank, 20);
    if (!bank.starts_with("XQPK" + little_endian(2)) || end > bank.size()) {
        return std::nullopt;
    }
    const std::string marks = bank.substr(marks_at, games_at - marks_at);
    if (bank.substr(6, 4) != two_sums(marks + bank.substr(summed_at, marks_at - summed_at), 2)) {
        return std::nullopt;
    }
    Save save = with_settings(bank.substr(22));
    save.player = word_at(bank, 10);
    const std::string records = bank.substr(header_size, marks_at - header_size);
    std::size_t at = 0;
    for (int* field : {&save.exists, &save.portrait, &save.beginner, &save.coach, &save.talk, &save.daily_piece}) {
        *field = word_at(records, 2 * at++);
    }
    save.lost_chapter = key_at(records, progress_at);
    save.losses_in_a_row = word_at(records, progress_at + 4);
    save.records = padded(records.substr(game_records_at), save.records.size());
    read_marks(marks, save);
    for (at = games_at; at < end; at += save.games.back().size() + 4) {
        save.games.push_back(bank.substr(at, word_at(bank, at)));
        if (bank.substr(at + save.games.back().size(), 4) != two_sums(save.games.back(), 2)) {
            return std::nullopt;
        }
    }
    return save;
}

}  // namespace

std::string encode(const Save& save, int version, int sequence) {
    const std::size_t used_words = (save.records.find_last_not_of('\0') + 2) / 2;
    const std::string records =
        padded(words_of({save.exists, save.portrait, save.beginner, save.coach, save.talk, save.daily_piece}),
               progress_at) +
        padded(little_endian(save.lost_chapter, 4) + little_endian(save.losses_in_a_row),
               game_records_at - progress_at) +
        save.records.substr(0, 2 * used_words);
    const std::string marks = marks_of(save);
    std::string games;
    for (const std::string& game : save.games) {
        games += game + two_sums(game, version);
    }
    const std::string summed =
        padded(little_endian(save.player) + little_endian(sequence, 4) + little_endian(records.size()) +
                   little_endian(marks.size()) + little_endian(games.size()) + settings_of(save),
               header_size - summed_at) +
        records;
    const std::string bank =
        "XQPK" + little_endian(version) + two_sums(marks + summed, version) + summed + marks + games;
    REQUIRE(bank.size() <= bank_size);
    return padded(bank, bank_size);
}

std::string encode_players(const std::vector<Save>& players) {
    std::string sram;
    int sequence = 0;
    for (const Save& save : players) {
        sram += encode(save, 2, ++sequence);
    }
    return padded(sram, std::size_t{bank_count} * bank_size);
}

std::optional<Save> decode(const std::string& sram, std::optional<int> player) {
    std::optional<Save> newest;
    std::uint32_t latest = 0;
    for (std::size_t at = 0; at < sram.size(); at += bank_size) {
        const auto save = decode_bank(sram.substr(at, bank_size));
        if (save && save->player == player.value_or(save->player) && key_at(sram, at + 12) > latest) {
            latest = key_at(sram, at + 12);
            newest = save;
        }
    }
    return newest;
}

std::string encode_version_1(const Save& save, int further_games) {
    const auto old_records = [&](std::size_t first, std::size_t count) {
        std::string records;
        for (std::size_t game = first; game < first + count; ++game) {
            records += save.records.substr(game * game_record_size, old_record_size);
        }
        return records;
    };
    const std::string marks = marks_of(save);
    const std::string further = old_records(3, further_games);
    const std::string summed =
        padded(little_endian(marks.size()) + settings_of(save) + little_endian(save.daily_piece) +
                   little_endian(save.lost_chapter, 4) + little_endian(save.losses_in_a_row) +
                   little_endian(further.size()) + little_endian(save.talk),
               header_size - summed_at) +
        old_records(0, 3);
    std::string game = little_endian(0);
    if (!save.games.empty()) {
        game = save.games.back();
        game = with_own_size(game.erase(old_kept_size, kept_header_size - old_kept_size));
    }
    const std::string head = "XQPK" + little_endian(1) + two_sums(summed + further + marks + game, 0) + summed;
    const std::string copy = padded(
        padded(padded(head, old_marks_at) + marks, old_game_at - further.size()) + further + game, old_copy_size);
    return copy + copy;
}

Save decode_version_1(const std::string& sram) {
    Save save = with_settings(sram.substr(12));
    save.daily_piece = word_at(sram, 0x26);
    save.lost_chapter = key_at(sram, 0x28);
    save.losses_in_a_row = word_at(sram, 0x2C);
    save.talk = word_at(sram, 0x30);
    for (std::size_t game = 0; game < 3; ++game) {
        save.records.replace(game * game_record_size, old_record_size, sram, header_size + game * old_record_size,
                             old_record_size);
    }
    read_marks(sram.substr(old_marks_at, word_at(sram, summed_at)), save);
    if (std::string game = sram.substr(old_game_at, word_at(sram, old_game_at)); !game.empty()) {
        save.games = {with_own_size(game.insert(old_kept_size, kept_header_size - old_kept_size, '\0'))};
    }
    return save;
}

std::string released_save(const std::string& name) {
    return read_file(source_dir() / "tests/engine/scenes/story" / name).value();
}

std::string unfinished_game(int game, int size, std::uint32_t errand) {
    std::string bytes = padded(padded(words_of({size, game}), 22) + little_endian(errand, 4), kept_header_size);
    bytes.resize(size, static_cast<char>('a' + game));
    return bytes;
}

std::string battery(const host::Console& console) {
    const auto memory = console.memory(host::Memory::sram);
    return {memory.begin(), memory.end()};
}

Save stored(const host::Console& console, std::optional<int> player) {
    const auto save = decode(battery(console), player);
    REQUIRE(save);
    return save.value_or(Save{});
}

}  // namespace xq::test
