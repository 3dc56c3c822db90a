#include <fmt/core.h>

#include "pipeline/base/parallel.hpp"
#include "pipeline/cli/command.hpp"
#include "pipeline/project/build.hpp"
#include "pipeline/project/manifest.hpp"
#include "pipeline/snes/verify/verify.hpp"

namespace xq::cli {
namespace {

struct VerifyOptions {
    std::string language;
    std::filesystem::path out;
};

constexpr const char* build_first = "run `xqpack build` first";

struct BuiltCartridge {
    host::Cartridge cartridge;
    BuildRecord record;
};

BuiltCartridge read_built(const std::filesystem::path& out, const std::filesystem::path& rom) {
    if (!std::filesystem::exists(rom)) {
        throw CannotRun(fmt::format("there is no {}", rom.string()), build_first);
    }
    const FolderLock lock(out);
    return {host::Cartridge::load(rom), read_manifest(read_file(out / manifest_file).value_or(""))};
}

int run_verify(const VerifyOptions& options, const Invocation& invocation) {
    const auto project = invocation.project();
    const auto out = options.out.empty() ? project / "out" : options.out;
    auto files = read_text_files(project);
    require_cartridge(files);
    const auto rom = out / files.game.rom_file();
    const auto built = read_built(out, rom);
    auto text = load_text(std::move(files), built.record.pseudo);
    if (built.record.content_digest != content_digest(text, read_cartridge_files(text.files))) {
        throw CannotRun(fmt::format("{} is older than the project's content", rom.string()), build_first);
    }
    text.project.edition_tags = built.record.languages;
    const auto languages =
        options.language.empty() ? edition_of(text.project) : Edition{&text.project.language(options.language)};

    std::vector<Verification> results(languages.size());
    parallel_for(results.size(), [&](std::size_t i) {
        const auto layout = typeset_language(text.project, text.fonts, *languages[i]).layout;
        results[i] = verify_language(built.cartridge, text.project, layout);
        const auto& found = results[i].findings;
        fmt::print("{}: {} pages compared, {}\n", layout.tag, results[i].pages,
                   found.empty() ? "all as previewed" : fmt::format("mismatches: {}", found.list().size()));
        std::fflush(stdout);
    });
    Findings findings;
    for (const auto& result : results) {
        findings.append(result.findings);
        for (const auto& picture : result.pictures) {
            write_file(out / picture.name, picture.bytes);
        }
    }
    print_findings(findings, {&text.files.strings});
    return status_of(findings);
}

const Registration verify_command(40, [](CLI::App& program, Invocation& invocation) {
    const auto options = std::make_shared<VerifyOptions>();
    auto& command =
        add_command(program, invocation,
                    {"verify", "Run the built ROM in an emulator, and find every string on each screen that uses it",
                     "xqpack verify\nxqpack verify --lang ko"},
                    [options, &invocation] { return run_verify(*options, invocation); });
    command.add_option("--lang", options->language, "Only this language")->type_name("TAG");
    command.add_option("--out", options->out, "Where the build wrote (default: the project's out/)")->type_name("DIR");
});

}  // namespace
}  // namespace xq::cli
