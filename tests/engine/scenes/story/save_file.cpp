#include "tests/engine/scenes/story/save_file.hpp"

#include <catch2/catch.hpp>

namespace xq::test {
namespace {

constexpr int summed_at = 10;
constexpr int records_at = 0x40;
constexpr int marks_at = 0x80;
constexpr int game_at = 0x600;

std::string little_endian(std::uint32_t value, int size = 2) {
    std::string bytes;
    for (int i = 0; i < size; ++i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

int word_at(const std::string& bytes, std::size_t at) {
    return static_cast<unsigned char>(bytes.at(at)) | static_cast<unsigned char>(bytes.at(at + 1)) << 8;
}

std::uint32_t key_at(const std::string& bytes, std::size_t at) {
    return word_at(bytes, at) | static_cast<std::uint32_t>(word_at(bytes, at + 2)) << 16;
}

std::string two_sums(const std::string& bytes) {
    std::uint32_t sum = 0;
    std::uint32_t sum_of_sums = 0;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        sum += word_at(bytes, at);
        sum_of_sums += sum;
    }
    return little_endian(sum) + little_endian(sum_of_sums);
}

}  // namespace

std::string encode(const Save& save, int version) {
    std::string marks;
    for (const auto key : save.marks) {
        marks += little_endian(key, 4);
    }
    std::string fields = little_endian(marks.size()) + save.language + std::string(16 - save.language.size(), '\0');
    for (const int value :
         {save.music_off, save.effects_off, save.text_speed, save.pictures, save.boots, save.daily_piece}) {
        fields += little_endian(value);
    }
    fields += little_endian(save.lost_chapter, 4) + little_endian(save.losses_in_a_row) + little_endian(0) +
              little_endian(save.talk);
    fields.resize(records_at - summed_at);

    std::string copy = "XQPK" + little_endian(version) + two_sums(fields + save.records + marks + save.game) + fields;
    copy += save.records;
    copy.resize(marks_at);
    copy += marks;
    copy.resize(game_at);
    copy += save.game;
    copy.resize(copy_size);
    return copy + copy;
}

std::optional<Save> decode(const std::string& sram, int copy) {
    const std::string bytes = sram.substr(static_cast<std::size_t>(copy) * copy_size, copy_size);
    if (!bytes.starts_with("XQPK")) {
        return std::nullopt;
    }
    const std::string tag = bytes.substr(12, 16);
    Save save{tag.substr(0, tag.find('\0')),
              word_at(bytes, 28),
              word_at(bytes, 30),
              word_at(bytes, 32),
              word_at(bytes, 34),
              word_at(bytes, 36),
              word_at(bytes, 38),
              key_at(bytes, 40),
              word_at(bytes, 44),
              bytes.substr(records_at, 54)};
    for (int at = 0; at < word_at(bytes, summed_at); at += 4) {
        save.marks.push_back(key_at(bytes, marks_at + at));
    }
    save.talk = word_at(bytes, 48);
    save.game = bytes.substr(game_at, std::max(2, word_at(bytes, game_at)));
    return bytes.starts_with(encode(save).substr(0, records_at)) ? std::optional(save) : std::nullopt;
}

std::string battery(const host::Console& console) {
    const auto memory = console.memory(host::Memory::sram);
    return {memory.begin(), memory.end()};
}

Save stored(const host::Console& console) {
    const auto first = decode(battery(console), 0);
    REQUIRE(first);
    REQUIRE(first == decode(battery(console), 1));
    return first.value_or(Save{});
}

}  // namespace xq::test
