#include "pipeline/snes/link/toolchain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <sstream>

#include "pipeline/base/hash.hpp"
#include "pipeline/base/parallel_map.hpp"
#include "pipeline/base/process.hpp"

namespace xq {
namespace {

constexpr const char* memory_map = "rom/cartridge.cfg";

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

std::optional<std::string> assemble(const SourceUnit& unit, const std::filesystem::path& folder, Findings& findings) {
    const std::string engine(SourceTree::engine_folder);
    const std::string generated(SourceTree::generated_folder);
    const ProcessResult result = run_process({"ca65", "--cpu", "65816", "-I", engine, "-I", generated, "-I", "",
                                              "--bin-include-dir", generated, "-o", unit.object_name(), "/dev/stdin"},
                                             folder, unit.lead_in);
    auto object = result.status == 0 ? read_file(folder / unit.object_name()) : std::nullopt;
    if (!object) {
        report_failure(result, unit.name, findings);
    }
    return object;
}

// Objects may have been made on another machine, so the assembler counts by its bytes.
std::string assembler_digest() {
    return Hasher().add(read_file(find_program("ca65").value_or("")).value_or("")).digest();
}

std::string shipped_name(const SourceUnit& unit, const std::string& assembler) {
    return fmt::format("{}.{}.o", unit.name, Hasher().add(assembler).add(unit.digest).digest());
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

Linker::Linker(const SourceTree& tree, Cache& cache, std::filesystem::path shipped)
    : tree_(tree), cache_(cache), shipped_(std::move(shipped)), tools_(toolchain_identity()), digest_(tree.digest()) {}

std::vector<std::string> Linker::make_objects(const std::vector<SourceUnit>& units, Findings& findings) {
    const auto assembler = assembler_digest();
    std::error_code ignored;
    std::vector<std::string> objects(units.size());
    std::vector<const SourceUnit*> missing;
    for (std::size_t i = 0; i < units.size(); ++i) {
        keys_.push_back(units[i].digest + tools_);
        if (const auto ready = shipped_ / shipped_name(units[i], assembler);
            !shipped_.empty() && exists(ready, ignored)) {
            objects[i] = ready;
        } else if (const auto object = cache_.get(keys_[i])) {
            objects[i] = units[i].object_name();
            write_file(folder_->path() / objects[i], *object);
        } else {
            missing.push_back(&units[i]);
        }
    }
    tree_.write_to(folder_->path(), missing);
    return parallel_map(units.size(), findings, [&](std::size_t i, Findings& found) {
        if (auto object = objects[i].empty() ? assemble(units[i], folder_->path(), found) : std::nullopt) {
            cache_.put(keys_[i], std::move(*object));
            return units[i].object_name();
        }
        return objects[i];
    });
}

std::optional<Program> Linker::link(const NamedBytes& last, Findings& findings) {
    const auto key = Hasher().add("program").add(tools_).add(digest_).add(last.bytes).digest();
    if (const auto stored = cache_.get(key)) {
        auto [program, objects] = from_record<std::pair<Program, std::vector<std::string>>>(*stored);
        // The objects are for the next edit.
        std::ranges::for_each(objects, [&](const std::string& object) { cache_.keep(object); });
        return std::move(program);
    }
    require_toolchain();
    if (!folder_) {
        folder_.emplace();
        objects_ = make_objects(tree_.units(), findings);
    }
    const SourceUnit unit{last.name, last.bytes};
    if (!assemble(unit, folder_->path(), findings) || std::ranges::count(objects_, "") > 0) {
        return std::nullopt;
    }
    std::vector<std::string> command = {"ld65", "-C", memory_map, "-o", "code", "-Ln", "exports", unit.object_name()};
    command.insert(command.end(), objects_.begin(), objects_.end());
    if (const ProcessResult result = run_process(command, folder_->path()); result.status != 0) {
        report_failure(result, memory_map, findings);
        return std::nullopt;
    }
    Program program{read_file(folder_->path() / "code").value_or(""),
                    read_file(folder_->path() / "exports").value_or("")};
    cache_.put(key, to_record(program, keys_));
    return program;
}

void assemble_ahead(const SourceTree& tree, const std::filesystem::path& folder) {
    const auto units = tree.units();
    const auto assembler = assembler_digest();
    std::set<std::filesystem::path> wanted;
    std::vector<const SourceUnit*> missing;
    for (const SourceUnit& unit : units) {
        if (!unit.is_generated() && !exists(*wanted.insert(folder / shipped_name(unit, assembler)).first)) {
            missing.push_back(&unit);
        }
    }
    const TempDir sources;
    tree.write_to(sources.path(), missing);
    parallel_for(missing.size(), [&](std::size_t i) {
        // The build that needs it will say what is wrong.
        Findings ignored;
        if (const auto object = assemble(*missing[i], sources.path(), ignored)) {
            write_file(folder / shipped_name(*missing[i], assembler), *object);
        }
    });
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && !wanted.contains(entry.path())) {
            std::filesystem::remove(entry.path());
        }
    }
}

}  // namespace xq
