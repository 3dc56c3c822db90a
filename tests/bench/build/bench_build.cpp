// Times xqpack as its users run it. docs/performance.md has the method and the figures.
#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>

#include "pipeline/base/unicode.hpp"
#include "pipeline/base/yaml.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/project/generated_text.hpp"
#include "tests/support/project/project_copy.hpp"

namespace {

using namespace xq;
using test::ProjectCopy;

const std::vector<std::string> translations = {"zh-Hans", "en", "ja", "ko", "vi"};

constexpr int runs = 21;

using Command = std::vector<std::string>;

double time_ms(const Command& command, int status = 0) {
    const auto start = std::chrono::steady_clock::now();
    const auto result = run_process(command);
    if (result.status != status) {
        throw std::runtime_error(command[0] + " gave another status than expected:\n" + result.out + result.err);
    }
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void row(std::string_view what, double figure, std::string_view unit = "ms") {
    fmt::print("{:58} {:8.1f} {}\n", what, figure, unit);
}

std::string po_text(const std::string& text) {
    std::string quoted = "\"";
    for (const char c : text) {
        quoted += c == '\n' ? " " : c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
    }
    return quoted + "\"\n";
}

std::string font_path(const std::string& name) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(user_cache_dir() / "fonts")) {
        if (entry.path().filename() == name) {
            return entry.path().string();
        }
    }
    throw std::runtime_error(name + " is not in the user's cache");
}

Command shaping(const ProjectCopy& project, const std::string& tag, const std::string& lines) {
    project.write(tag + ".txt", lines);
    const auto font = font_path(tag == "en" || tag.starts_with("zh") ? "Cubic_11.ttf" : "Galmuri11.ttf");
    return {"hb-shape",
            "--font-size=12",
            "--language=" + tag,
            "--output-file=/dev/null",
            "--text-file=" + project.path(tag + ".txt").string(),
            font};
}

// hb-shape on every language's sentences and the source's, and msgfmt on every language's catalogue.
std::vector<Command> yardstick_for(const ProjectCopy& project) {
    std::vector<Command> commands;
    std::string sources;
    for (const auto& tag : translations) {
        std::string lines;
        std::string catalogue = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n";
        sources.clear();
        Findings findings;
        for (const auto& file : read_folder(project.path(), "strings/" + tag, {".yaml"}, findings)) {
            const auto root = file.name.ends_with("language.yaml") ? yaml::Node() : yaml::parse(file, findings).value();
            for (const auto& [key, value] : root.entries) {
                const auto* inner = value.find("text");
                const auto& text = inner != nullptr ? inner->text : value.text;
                sources += key.text + "\n";
                lines += text + "\n";
                catalogue += "msgid " + po_text(key.text) + "msgstr " + po_text(text);
            }
        }
        project.write(tag + ".po", catalogue);
        commands.push_back(shaping(project, tag, lines));
        commands.push_back({"msgfmt", "-o", "/dev/null", project.path(tag + ".po").string()});
    }
    commands.push_back(shaping(project, "zh-Hant", sources));
    return commands;
}

void time_work(const ProjectCopy& project) {
    const auto build = project.command({"build"});
    const auto check = project.command({"check"});
    std::ignore = run_process(build);  // Fetches the fonts, which the yardstick needs.
    const auto yardstick = yardstick_for(project);
    const auto compare = [&](std::string_view what, const std::function<void(int)>& prepare, const Command& work) {
        // Each run is set against the yardstick right behind it, as a shared machine's speed drifts within seconds.
        std::vector<double> times;
        std::vector<double> measures;
        std::vector<double> ratios;
        for (int run = 0; run < runs; ++run) {
            prepare(run);
            times.push_back(time_ms(work));
            auto& measure = measures.emplace_back();
            for (const auto& command : yardstick) {
                measure += time_ms(command);
            }
            ratios.push_back(times.back() / measure);
        }
        row(what, median(times),
            fmt::format("ms {:6.2f} times hb-shape and msgfmt, at {:.1f} ms", median(ratios), median(measures)));
    };
    // Each run puts another number at the end of the first line that has the mark, after the file's heading.
    const auto compare_edit = [&](std::string_view what, const std::string& file, const std::string& mark) {
        const auto bytes = project.read(file);
        const auto end = bytes.find('\n', bytes.find(mark, bytes.find("\n\n")));
        compare(
            what, [&](int run) { project.write(file, std::string(bytes).insert(end, std::to_string(run))); }, build);
        project.write(file, bytes);
    };
    compare_edit("one translation edited", "strings/en/rules.yaml", ": ");
    compare_edit("one source string edited", "strings/source/rules.yaml", "title: ");
    const auto add_string = [&](int run) {
        project.write("strings/source/a.yaml",
                      project.read("strings/source/a.yaml") + fmt::format("- {{text: 兵{}, box: piece-name}}\n", run));
    };
    compare("one string added", add_string, build);
    project.remove("strings/source/a.yaml");
    const auto forget = [&](int /*run*/) {
        project.remove("out");
        std::filesystem::remove_all(user_cache_dir() / "check");
    };
    compare("check, with nothing cached", forget, check);
    compare(
        "check, run again", [](int) {}, check);
    compare("cold build", forget, build);
    // All of the engine includes this file, so none of its shipped objects serves.
    const std::string common = "engine/system/idioms.inc";
    const auto shipped = project.read(common);
    project.write(common, shipped + "\n");
    compare("cold build, with all of the engine changed", forget, build);
    project.write(common, shipped);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    row("most memory of any of these", static_cast<double>(usage.ru_maxrss) * 1024 / 1e6, "MB");
}

int shipped_strings(const ProjectCopy& project) {
    const auto result = run_process(project.command({"build"}));
    const std::string said = result.out + result.err;
    return std::stoi(said.substr(said.rfind(' ', said.find(" strings in ") - 1)));
}

// No cartridge holds this much text, so both builds end with their report and "bank-full".
void time_scaling(const ProjectCopy& project) {
    const int shipped = shipped_strings(project);
    std::vector<double> times;
    for (const int count : {2000, 20'000}) {
        project.write(test::generate_topic(count - shipped, translations));
        const auto cold_build = [&] {
            project.remove("out");
            return time_ms(project.command({"build"}), 1);
        };
        times.push_back(median({cold_build(), cold_build(), cold_build()}));
        row(fmt::format("cold build with {} strings in all", count), times.back());
    }
    row("the second over the first", times[1] / times[0], "times");
}

}  // namespace

int main() {
    try {
        const test::OwnCache cache;
        const ProjectCopy project(ProjectCopy::Start::cold);
        time_work(project);
        time_scaling(project);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
