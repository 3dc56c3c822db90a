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

double median_ms(int runs, const std::function<void(int)>& prepare, const std::vector<std::string>& command,
                 int status = 0) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        prepare(run);
        const auto start = std::chrono::steady_clock::now();
        const auto result = run_process(command);
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        if (result.status != status) {
            throw std::runtime_error(command[0] + " gave another status than expected:\n" + result.out + result.err);
        }
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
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

double time_shaping(const ProjectCopy& project, const std::string& tag, const std::string& lines) {
    project.write("lines.txt", lines);
    const auto font = font_path(tag == "en" || tag.starts_with("zh") ? "Cubic_11.ttf" : "Galmuri11.ttf");
    return median_ms(9, [](int) {},
                     {"hb-shape", "--font-size=12", "--language=" + tag, "--output-file=/dev/null",
                      "--text-file=" + project.path("lines.txt").string(), font});
}

// hb-shape on every language's sentences and the source's, and msgfmt on every language's catalogue.
double time_field_tools(const ProjectCopy& project) {
    double total = 0;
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
        project.write("catalogue.po", catalogue);
        total += time_shaping(project, tag, lines) +
                 median_ms(9, [](int) {}, {"msgfmt", "-o", "/dev/null", project.path("catalogue.po").string()});
    }
    return total + time_shaping(project, "zh-Hant", sources);
}

void time_work(const ProjectCopy& project) {
    const auto build = project.command({"build"});
    const auto check = project.command({"check"});
    std::ignore = run_process(build);  // Fetches the fonts, which the yardstick needs.
    const double yardstick = time_field_tools(project);
    row("hb-shape and msgfmt on the same text", yardstick);
    const auto compared = [&](std::string_view what, double time) {
        row(what, time, fmt::format("ms {:6.2f} times that", time / yardstick));
    };
    // Each run puts another number at the end of the first line that has the mark, after the file's heading.
    const auto edit = [&](const std::string& file, const std::string& mark) {
        const auto bytes = project.read(file);
        const auto end = bytes.find('\n', bytes.find(mark, bytes.find("\n\n")));
        const double time = median_ms(
            15, [&](int run) { project.write(file, std::string(bytes).insert(end, std::to_string(run))); }, build);
        project.write(file, bytes);
        return time;
    };
    compared("one translation edited", edit("strings/en/rules.yaml", ": "));
    compared("one source string edited", edit("strings/source/rules.yaml", "title: "));
    const auto add_string = [&](int run) {
        project.write("strings/source/a.yaml",
                      project.read("strings/source/a.yaml") + fmt::format("- {{text: 兵{}, box: piece-name}}\n", run));
    };
    compared("one string added", median_ms(7, add_string, build));
    project.remove("strings/source/a.yaml");
    const auto forget = [&](int /*run*/) {
        project.remove("out");
        std::filesystem::remove_all(user_cache_dir() / "check");
    };
    compared("check, with nothing cached", median_ms(7, forget, check));
    compared("check, run again", median_ms(
                                     9, [](int) {}, check));
    compared("cold build", median_ms(7, forget, build));
    // All of the engine includes this file, so none of its shipped objects serves.
    const std::string common = "engine/system/idioms.inc";
    const auto shipped = project.read(common);
    project.write(common, shipped + "\n");
    compared("cold build, with all of the engine changed", median_ms(7, forget, build));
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
        times.push_back(median_ms(
            3, [&](int) { project.remove("out"); }, project.command({"build"}), 1));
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
