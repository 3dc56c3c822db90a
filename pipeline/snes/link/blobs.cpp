#include "pipeline/snes/link/blobs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "pipeline/snes/link/rom_map.hpp"

namespace xq {
namespace {

struct FreeSpace {
    std::size_t offset;
    std::size_t size;
};

std::vector<FreeSpace> blob_spaces(const std::vector<std::size_t>& code_ends) {
    using namespace rom_map;
    std::vector<FreeSpace> spaces = {{directory_size, half_bank_size - directory_size}};
    for (std::size_t bank = 1; bank < engine_banks; ++bank) {
        spaces.push_back({bank * bank_size, bank < code_banks ? half_bank_size : bank_size});
    }
    for (const std::size_t end : code_ends) {
        spaces.push_back({end, (bank_size - end % bank_size) % bank_size});
    }
    for (std::size_t bank = large_rom_banks - 1; bank >= engine_banks; --bank) {
        spaces.push_back({bank * bank_size, bank_size});
    }
    return spaces;
}

std::vector<std::size_t> largest_first(const Files& blobs) {
    std::vector<std::size_t> order(blobs.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return blobs[a].bytes.size() > blobs[b].bytes.size(); });
    return order;
}

void report_no_room(const Files& blobs, std::size_t over, Findings& findings) {
    const auto order = largest_first(blobs);
    std::string largest;
    for (std::size_t rank = 0; rank < std::min<std::size_t>(order.size(), 5); ++rank) {
        const NamedBytes& blob = blobs[order[rank]];
        largest += fmt::format("{}{} ({} bytes)", rank == 0 ? "" : ", ", blob.name, blob.bytes.size());
    }
    findings.error("rom-full", {"rom/cartridge.cfg"},
                   fmt::format("{} bytes of pictures, music and tables find no room in the cartridge", over),
                   "build fewer languages with --languages, or remove or simplify some; the largest are " + largest);
}

}  // namespace

// First fit, decreasing.
BlobPlaces place_blobs(const Files& blobs, const std::vector<std::size_t>& code_ends, Findings& findings) {
    std::vector<FreeSpace> spaces = blob_spaces(code_ends);
    BlobPlaces places{std::vector<std::size_t>(blobs.size())};
    std::size_t over = 0;
    for (const std::size_t index : largest_first(blobs)) {
        const std::size_t size = blobs[index].bytes.size();
        const auto space =
            std::find_if(spaces.begin(), spaces.end(), [&](const FreeSpace& free) { return free.size >= size; });
        if (size > rom_map::half_bank_size) {
            findings.error("rom-full", {"rom/cartridge.cfg"},
                           fmt::format("{} takes {} bytes; one piece of data may take {}", blobs[index].name, size,
                                       rom_map::half_bank_size),
                           "simplify it, or split it in two");
        } else if (space == spaces.end()) {
            over += size;
        } else {
            places.offsets[index] = space->offset;
            if (const auto bank = space->offset / rom_map::bank_size; bank >= rom_map::engine_banks) {
                places.end_banks = std::max(places.end_banks, rom_map::large_rom_banks - bank);
            }
            space->offset += size;
            space->size -= size;
        }
    }
    if (over > 0) {
        report_no_room(blobs, over, findings);
    }
    return places;
}

void check_rom_room(const Files& blobs, const BlobPlaces& places, std::size_t language_banks, Findings& findings) {
    const std::size_t languages_end = rom_map::languages_offset + language_banks * rom_map::bank_size;
    std::size_t over = 0;
    for (std::size_t index = 0; index < blobs.size(); ++index) {
        const std::size_t offset = places.offsets[index];
        over += offset >= rom_map::languages_offset && offset < languages_end ? blobs[index].bytes.size() : 0;
    }
    if (over > 0) {
        report_no_room(blobs, over, findings);
    }
}

NamedBytes blob_exports(const Files& blobs, const std::vector<std::size_t>& offsets) {
    std::string source = fmt::format(
        ".export text_language_count: far := ${:06X}\n"
        ".export language_headers: far := text_language_count + 2\n"
        ".export languages: far := ${:06X}\n",
        rom_map::first_address, rom_map::first_address + rom_map::languages_offset);
    for (std::size_t index = 0; index < blobs.size(); ++index) {
        source += fmt::format(".export {0}: far := ${1:06X}\n.export {0}_size: absolute = {2}\n", blobs[index].name,
                              rom_map::first_address + offsets[index], blobs[index].bytes.size());
    }
    return {"blob_exports.s", source};
}

}  // namespace xq
