#include "pipeline/snes/link/toolchain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <sstream>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/parallel.hpp"
#include "pipeline/base/process.hpp"
#include "pipeline/base/records.hpp"

namespace xq {
namespace {

constexpr const char* memory_map = "rom/cartridge.cfg";

struct Unit {
    SourceUnit source;
    std::string key;
    std::optional<std::string> object;
    Findings findings;

    [[nodiscard]] std::string object_name() const { return source.name + ".o"; }
};

// The first "file(line)" or "file:line" in a message.
std::optional<Location> place_in(std::string_view message) {
    for (const std::string_view extension : {".s(", ".inc(", ".cfg(", ".s:", ".inc:", ".cfg:"}) {
        const auto at = message.find(extension);
        if (at == std::string_view::npos) {
            continue;
        }
        const auto start = message.find_last_of(" '`", at) + 1;
        const auto digits = at + extension.size();
        int line = 0;
        std::from_chars(message.data() + digits, message.data() + message.size(), line);
        return Location{std::string(message.substr(start, digits - 1 - start)), line};
    }
    return std::nullopt;
}

// ld65 lists the places of an unresolved name on indented lines below it.
std::vector<std::string> tool_messages(const std::string& output) {
    std::vector<std::string> messages;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("  ") && !messages.empty()) {
            messages.back() += line.substr(1);
        } else if (!line.empty()) {
            messages.push_back(line);
        }
    }
    return messages;
}

std::string without_label(const std::string& message) {
    for (const std::string_view label : {"Error: ", "Warning: "}) {
        if (const auto at = message.find(label); at != std::string::npos) {
            return message.substr(at + label.size());
        }
    }
    return message;
}

// Notes trace a macro, and code takes the low 16 bits of far addresses on purpose.
bool is_remark(const std::string& message) {
    return message.find(": Note: ") != std::string::npos || message.find("size mismatch") != std::string::npos;
}

void report_failure(const ProcessResult& result, const std::string& file, Findings& findings) {
    std::vector<std::string> messages = tool_messages(result.err);
    std::erase_if(messages, is_remark);
    // Whatever follows a missing include only repeats it.
    if (!messages.empty() && messages.front().find("Cannot open include") != std::string::npos) {
        messages.resize(1);
    }
    if (messages.empty()) {
        messages.push_back(fmt::format("the assembler stopped with status {}", result.status));
    }
    for (const std::string& message : messages) {
        findings.error("assembly", place_in(message).value_or(Location{file}), without_label(message),
                       "correct the assembly there, or restore the content that it names");
    }
}

void assemble(Unit& unit, const std::filesystem::path& folder, Cache& cache) {
    const std::string engine(SourceTree::engine_folder);
    const std::string generated(SourceTree::generated_folder);
    const ProcessResult result = run_process({"ca65", "--cpu", "65816", "-I", engine, "-I", generated, "-I", "",
                                              "--bin-include-dir", generated, "-o", unit.object_name(), "/dev/stdin"},
                                             folder, unit.source.lead_in);
    unit.object = result.status == 0 ? read_file(folder / unit.object_name()) : std::nullopt;
    if (unit.object) {
        cache.put(unit.key, *unit.object);
    } else {
        report_failure(result, unit.source.name, unit.findings);
    }
}

std::optional<Program> assemble_and_link(const SourceTree& tree, std::vector<Unit>& units, Cache& cache,
                                         Findings& findings) {
    require_toolchain();
    const TempDir folder;
    tree.write_to(folder.path());
    parallel_for(units.size(), [&](std::size_t index) {
        Unit& unit = units[index];
        unit.object = cache.get(unit.key);
        if (unit.object) {
            write_file(folder.path() / unit.object_name(), *unit.object);
        } else {
            assemble(unit, folder.path(), cache);
        }
    });

    std::vector<std::string> command = {"ld65", "-C", memory_map, "-o", "code", "-Ln", "exports"};
    bool assembled = true;
    for (const Unit& unit : units) {
        findings.append(unit.findings);
        assembled = assembled && unit.object;
        command.push_back(unit.object_name());
    }
    if (!assembled) {
        return std::nullopt;
    }
    const ProcessResult result = run_process(command, folder.path());
    if (result.status != 0) {
        report_failure(result, memory_map, findings);
        return std::nullopt;
    }
    return Program{read_file(folder.path() / "code").value_or(""), read_file(folder.path() / "exports").value_or("")};
}

}  // namespace

bool has_toolchain() {
    return find_program("ca65") && find_program("ld65");
}

void require_toolchain() {
    if (!has_toolchain()) {
        throw CannotRun("the assembler is missing: there is no ca65 and ld65 in PATH",
                        "install the package cc65 (sudo apt-get install cc65), or run ./build.sh");
    }
}

std::string toolchain_identity() {
    return file_identity(find_program("ca65").value_or("")) + file_identity(find_program("ld65").value_or(""));
}

std::optional<Program> build_program(const SourceTree& tree, Cache& cache, Findings& findings) {
    const auto tools = toolchain_identity();
    const auto key = Hasher().add("program").add(tools).add(tree.digest()).digest();
    if (const auto stored = cache.get(key)) {
        RecordReader reader(*stored);
        // The objects are for the next edit.
        std::ranges::for_each(reader.list(), [&](const std::string& object) { cache.keep(object); });
        return Program{reader.text(), reader.text()};
    }
    std::vector<Unit> units;
    std::vector<std::string> objects;
    for (auto& source : tree.units()) {
        objects.push_back(source.digest + tools);
        units.push_back({std::move(source), objects.back()});
    }
    auto program = assemble_and_link(tree, units, cache, findings);
    if (program) {
        RecordWriter writer;
        writer.list(objects);
        writer.texts({&program->code, &program->exports});
        cache.put(key, std::move(writer).take());
    }
    return program;
}

}  // namespace xq
