#include <fmt/format.h>

#include <set>

#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/cli/command.hpp"
#include "pipeline/project/build.hpp"
#include "pipeline/snes/link/toolchain.hpp"
#include "pipeline/snes/screens/staging.hpp"
#include "pipeline/snes/verify/proof_reader.hpp"
#include "pipeline/translate/exchange/ids.hpp"

namespace xq::cli {
namespace {

struct ShotOptions {
    std::string language;
    std::string source;
    std::optional<std::string> context;
    std::string screen;
    int page = 1;
    int zoom = 1;
    std::string png;
};

// By its sentence, its id in the source, or its id in an exported file.
bool is_named(const SourceString& string, const std::string& name) {
    return name == string.text || name == string.id ||
           (!exchange::sentence_id_in(name).empty() &&
            name == exchange::unit_id(exchange::sentence_id(string.text), string.context));
}

CannotRun no_such_string(const Script& script, const std::string& name) {
    std::string nearest;
    int fewest_edits = count_characters(name) / 2 + 1;
    for (const auto* string : script.translatable()) {
        if (is_named(*string, name)) {
            return {fmt::format("\"{}\" has no box of its own", name), "give a sentence that shows it"};
        }
        for (const auto* known : {&string->text, &string->id}) {
            if (const int edits = edit_distance(to_utf32(name), to_utf32(*known)); edits < fewest_edits) {
                fewest_edits = edits;
                nearest = *known;
            }
        }
    }
    return {fmt::format("the source has no sentence or id \"{}\"", name),
            nearest.empty() ? "give it as strings/source/ has it, with its tags, and not as it is translated"
                            : fmt::format("did you mean \"{}\"?", nearest)};
}

std::set<int> strings_meant(const Script& script, const ShotOptions& options) {
    const auto name = to_nfc(trim(options.source));
    std::map<std::string, std::set<int>> by_context;
    for (int number = 0; number < std::ssize(script.strings); ++number) {
        if (!name.empty() && is_named(script.strings[number], name)) {
            by_context[script.strings[number].context].insert(number);
        }
    }
    if (by_context.empty()) {
        throw no_such_string(script, name);
    }
    const auto context = options.context.value_or(by_context.size() == 1 ? by_context.begin()->first : "");
    if (!by_context.contains(context)) {
        auto choices = mapped(by_context, [&](const auto& entry) {
            return entry.first.empty() ? "no --context" : "--context " + entry.first;
        });
        throw CannotRun(options.context ? fmt::format(R"("{}" has no context "{}")", name, context)
                                        : fmt::format("\"{}\" has several meanings", name),
                        fmt::format("give {}", fmt::join(choices, " or ")));
    }
    return by_context[context];
}

int run_shot(const ShotOptions& options, const Invocation& invocation) {
    require_toolchain();
    auto cache = cache_beside(invocation.project());
    // A cartridge of this language alone, so that another's errors do not stand in the way.
    const auto run = run_stages(invocation.project(), {.wants_rom = true, .edition = {options.language}}, cache);
    require_cartridge(run.text.files);
    const Project& project = run.text.project;
    print_font_notes(run.text.fonts);
    if (run.findings.has_errors()) {
        print_findings(run.findings, run.sources(), true);
        fmt::print("There is no cartridge to run: {}. The report of `xqpack build` has the screens all the same.\n",
                   summarise(run.findings));
        return exit_content_errors;
    }
    const auto staging = screens::stage_screens(run.text.project);
    std::vector<int> places;
    std::vector<std::string> screens;
    for (const int string : strings_meant(project.script, options)) {
        for (const int place : staging.places_of(string)) {
            const auto& screen = project.boxes.screens[staging.stages[staging.places[place].stage].screen].name;
            if (std::ranges::count(screens, screen) == 0) {
                places.push_back(place);
                screens.push_back(screen);
            }
        }
    }
    const auto chosen = options.screen.empty() ? screens.begin() : std::ranges::find(screens, options.screen);
    if (chosen == screens.end()) {
        throw CannotRun(fmt::format("no screen{} shows it", options.screen.empty() ? "" : " " + options.screen),
                        screens.empty() ? "put its box on a screen" : suggest(options.screen, screens));
    }
    const int place = places[chosen - screens.begin()];
    const auto layout = typeset_language(project, run.text.fonts, project.language(options.language)).layout;
    const auto pages = layout.strings[staging.places[place].text.string].cases.at(0).pages.size();
    if (std::cmp_greater(options.page, pages)) {
        throw CannotRun(fmt::format("it has no page {}", options.page), fmt::format("its last is page {}", pages));
    }

    ProofReader reader({run.linked.rom, host::Symbols(run.linked.symbols)}, 0);
    reader.skip_to(place);
    for (int page = 1; page < options.page; ++page) {
        reader.read_page();
    }
    write_file(options.png, encode_png(enlarge(host::to_image(reader.read_still_page()), options.zoom)));
    fmt::print("Wrote {}: the screen {}, page {} of {}.\n", options.png, *chosen, options.page, pages);
    screens.erase(chosen);
    if (!screens.empty()) {
        fmt::print("It also shows with --screen {}.\n", fmt::join(screens, ", "));
    }
    return exit_fine;
}

const Registration shot_command(41, [](CLI::App& program, Invocation& invocation) {
    constexpr int most = 16;
    const auto options = std::make_shared<ShotOptions>();
    auto& command = add_command(program, invocation,
                                {"shot", "Write the emulator's picture of the screen that shows a string",
                                 "xqpack shot --lang ko --png start.png title-start\n"
                                 "xqpack shot --lang en --zoom 3 --png line.png 'A sentence, as the source has it'"},
                                [options, &invocation] { return run_shot(*options, invocation); });
    command.add_option("--lang", options->language, "The language")->type_name("TAG")->required();
    command.add_option("--png", options->png, "The file to write")->type_name("FILE")->required();
    command.add_option("--context", options->context, "Which meaning, if the sentence has several")->type_name("C");
    command.add_option("--screen", options->screen, "Which screen, if several show it")->type_name("NAME");
    command.add_option("--page", options->page, "Which page of a long text")->check(CLI::PositiveNumber);
    command.add_option("--zoom", options->zoom, "Enlarge it so many times")->check(CLI::Range(1, most));
    command.add_option("SOURCE", options->source, "The sentence in the source, or its id")->required();
});

}  // namespace
}  // namespace xq::cli
