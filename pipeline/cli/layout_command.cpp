#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "pipeline/base/findings_json.hpp"
#include "pipeline/base/suggest.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/cli/command.hpp"
#include "pipeline/text/layout/preview.hpp"
#include "pipeline/text/typesetter.hpp"

namespace xq::cli {
namespace {

struct LayoutOptions {
    std::string language;
    std::string box;
    int width = 0;
    int lines = 0;
    std::string format = "text";
    std::string png;
    std::string text;
    std::string short_text;
};

Box chosen_box(const LayoutOptions& options, const BoxSet& boxes) {
    if (options.box.empty()) {
        if (options.width == 0) {
            throw CannotRun("the text has no box", "give --width PX or --box NAME");
        }
        return {.width = options.width, .height = any_height, .max_lines = options.lines};
    }
    const auto found = std::ranges::find(boxes.boxes, options.box, &Box::name);
    if (found == boxes.boxes.end()) {
        throw CannotRun(fmt::format("{} has no box \"{}\"", boxes_file, options.box),
                        suggest(options.box, boxes.box_names()));
    }
    return *found;
}

Json lines_json(const LaidOutCase& in_case) {
    Json lines = Json::array();
    for (std::size_t page = 0; page < in_case.pages.size(); ++page) {
        for (const auto& line : in_case.pages[page].lines) {
            lines.push_back({{"text", line.text}, {"width", line.width}, {"page", page + 1}});
        }
    }
    return lines;
}

void print_layout_json(const LaidOutString& string, const Findings& findings) {
    Json json;
    json["version"] = 1;
    json["lines"] = string.cases.empty() ? Json::array() : lines_json(string.cases.front());
    json["fitting"] = string.fitting.steps();
    json["cases"] = Json::array();
    for (const auto& in_case : string.cases) {
        json["cases"].push_back({{"case", in_case.label}, {"lines", lines_json(in_case)}});
    }
    json["findings"] = findings_to_json(findings);
    fmt::print("{}", pretty(json));
}

void print_layout_text(const LaidOutString& string) {
    for (const auto& in_case : string.cases) {
        if (!in_case.label.empty()) {
            fmt::print("{}:\n", in_case.label);
        }
        for (std::size_t page = 0; page < in_case.pages.size(); ++page) {
            if (in_case.pages.size() > 1) {
                fmt::print("page {}\n", page + 1);
            }
            for (const auto& line : in_case.pages[page].lines) {
                fmt::print("{:4} px | {}\n", line.width, line.text);
            }
        }
    }
    if (const auto steps = string.fitting.steps(); !steps.empty()) {
        fmt::print("fitting: {}\n", fmt::join(steps, ", "));
    }
}

int run_layout(const LayoutOptions& options, const Invocation& invocation) {
    const auto loaded = load_text(read_text_files(invocation.project()));
    print_font_notes(loaded.fonts);
    const auto& language = loaded.project.language(options.language);
    const auto box = chosen_box(options, loaded.project.boxes_of(language));
    const Location where{"TEXT", 1, 1};
    Findings findings;
    LaidOutString string;
    if (!language.usable) {
        findings = loaded.findings;
        std::erase_if(findings.list(), [](const Finding& finding) { return finding.severity != Severity::error; });
    } else if (const auto text = decode_text({where.file.text(), options.text}, findings)) {
        const Wording brief{to_nfc(decode_text({"--short", options.short_text}, findings).value_or("")),
                            {"--short", 1, 1}};
        string = Typesetter(loaded.project, loaded.fonts, language)
                     .set({to_nfc(*text), where}, nullptr, box, findings, {brief.text.empty() ? nullptr : &brief});
        for (auto& finding : findings.list()) {
            finding.language = language.tag;
        }
    }
    if (!options.png.empty() && !string.cases.empty()) {
        write_file(options.png, encode_png(draw_preview(string, box, loaded.project.boxes.inks.at(box.ink))));
    }
    if (options.format == "json") {
        print_layout_json(string, findings);
    } else {
        print_layout_text(string);
        print_findings(findings, {&loaded.files.strings, &loaded.files.fonts});
    }
    return status_of(findings);
}

const Registration layout_command(30, [](CLI::App& program, Invocation& invocation) {
    constexpr int largest = 10'000;
    const auto options = std::make_shared<LayoutOptions>();
    auto& command = add_command(program, invocation,
                                {"layout", "Lay out one text, as the cartridge would",
                                 "xqpack layout --lang en --box dialogue 'What a <em>fine</em> day!'\n"
                                 "xqpack layout --lang ja --width 96 --lines 2 --png try.png 'ちょっと待ってね！'"},
                                [options, &invocation] { return run_layout(*options, invocation); });
    command.add_option("--lang", options->language, "Whose fonts and rules to use")->type_name("TAG")->required();
    auto* width = command.add_option("--width", options->width, "The width in pixels")->check(CLI::Range(1, largest));
    command.add_option("--lines", options->lines, "How many lines it may take")
        ->check(CLI::Range(1, largest))
        ->needs(width);
    command.add_option("--box", options->box, "A box of strings/boxes.yaml")->type_name("NAME")->excludes(width);
    command.add_option("--short", options->short_text, "A shorter wording, for if it does not fit")->type_name("TEXT");
    command.add_option("--format", options->format, "How to print the lines")->check(CLI::IsMember({"text", "json"}));
    command.add_option("--png", options->png, "Also draw it into this file")->type_name("FILE");
    command.add_option("TEXT", options->text, "The text, with any markup and placeholders")->required();
});

}  // namespace
}  // namespace xq::cli
