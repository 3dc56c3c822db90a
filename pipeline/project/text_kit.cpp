#include "pipeline/project/text_kit.hpp"

#include <fmt/format.h>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/transaction.hpp"
#include "pipeline/project/install/template.hpp"
#include "pipeline/snes/banks/symbols.hpp"

namespace xq {
namespace {

constexpr std::string_view kit_mark = "; Written by `xqpack build --banks`.\n";

// The runtime's own text engine. Its .s files lie at the top, so that one pattern names all that is to be assembled.
Files text_routines(const std::filesystem::path& shipped) {
    Files files = read_trees(bare_template(shipped), {text_kit_folder});
    for (auto& file : files) {
        file.name.erase(0, text_kit_folder.size());
    }
    for (auto& [name, bytes] : read_trees(shipped / "engine", {"system", "text"})) {
        if (name.starts_with("text/") || name == "system/idioms.inc" || name == "system/registers.inc") {
            files.push_back(
                {name.ends_with(".s") ? "text_" + name.substr(name.find('/') + 1) : name, std::move(bytes)});
        }
    }
    return files;
}

// A locale says whether its language is mirrored, and where each slot's row is. Languages with the same boxes share
// one.
std::string locales_source(const Project& project, const HousedLanguages& housed, std::string& slots) {
    std::vector<const BoxSet*> sets;
    std::string list = "language_locales:\n";
    std::string locales;
    for (const Residence& residence : housed.residences) {
        const BoxSet& set = project.boxes_of(*residence.language);
        const auto number = std::ranges::find(sets, &set) - sets.begin();
        list += fmt::format("    .faraddr locale_{}\n", number);
        if (number == std::ssize(sets)) {
            sets.push_back(&set);
            locales += fmt::format(
                "locale_{}:\n    .word {}\n    .repeat {}, slot\n        .word {} + {} * slot\n    .endrepeat\n",
                number, set.mirrored ? 1 : 0, set.slots.size(), slots.size(), slot_size);
            slots += slot_table(set).bytes;
        }
    }
    return ".export language_locales\n" + list + locales;
}

void add_banks(const Project& project, const HousedLanguages& housed, Files blobs, Files& files) {
    auto banks = housed.for_link();
    std::string source = ".segment \"TABLES\"\n";
    std::string slots;
    source += locales_source(project, housed, slots);
    blobs.push_back({"text_slots", std::move(slots)});
    for (auto& [name, bytes] : blobs) {
        source += fmt::format(".export {0}: far\n{0}: .incbin \"{0}.bin\"\n", name);
        files.push_back({name + ".bin", std::move(bytes)});
    }
    source += fmt::format(
        ".export text_language_count: far, language_headers: far\n"
        "text_language_count: .word {}\n"
        "language_headers: .dword banks + {}\n\n"
        ".segment \"TEXT_BANKS\"\n"
        "banks: .incbin \"text_banks.bin\"\n"
        ".assert .loword(banks) = 0, lderror, \"the segment TEXT_BANKS has to start a bank of 64 KiB\"\n",
        banks.headers.size(), fmt::join(banks.headers, ", banks + "));
    files.push_back({"text_banks.s", std::move(source)});
    files.push_back({"text_banks.bin", std::move(banks.bytes)});
}

}  // namespace

StageOutput make_text_kit(const LoadedText& text, const HousedLanguages& housed) {
    auto generated = text_symbols(text.project);
    generated.append(text.content.generate_lists());
    const auto tags = mapped(housed.residences, [](const Residence& one) { return one.language->tag; });
    generated.add_include("text_languages", numbered("LANGUAGE", tags));

    StageOutput kit{.files = text_routines(template_project()), .findings = generated.findings};
    std::ranges::move(generated.assembly, std::back_inserter(kit.files));
    for (const Include& include : generated.includes) {
        kit.files.push_back({include.file_name(), include.text()});
    }
    add_banks(text.project, housed, std::move(generated.blobs), kit.files);
    for (auto& [name, bytes] : kit.files) {
        name.insert(0, text_kit_folder);
        bytes.insert(0, name.ends_with(".bin") ? "" : kit_mark);
    }
    return kit;
}

void write_text_kit(const Files& kit, const std::filesystem::path& out) {
    std::vector<Write> writes;
    for (const auto& [name, bytes] : read_trees(out, {text_kit_folder})) {
        if (bytes.starts_with(kit_mark) && find_file(kit, name) == nullptr) {
            writes.push_back({name, std::nullopt});
        }
    }
    for (const auto& file : kit) {
        writes.push_back({file.name, file.bytes});
    }
    write_together(out, std::move(writes), Owner::program);
}

}  // namespace xq
