// The engine's files and the generated ones as one tree, as the assembler sees it.
#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/files.hpp"
#include "pipeline/snes/assembly.hpp"

namespace xq {

/// A file that is assembled.
struct SourceUnit {
    std::string name;
    /// What ca65 is given: those generated names that the file can mean, and then the file. Reading all of them for
    /// every file would double ca65's time, and any new one would reassemble the engine.
    std::string lead_in;
    std::string digest;                   ///< Of the lead-in and the files.
    std::vector<std::string_view> files;  ///< It, and all that it includes.

    [[nodiscard]] std::string object_name() const { return name + ".o"; }
    [[nodiscard]] bool is_generated() const;
};

class SourceTree {
public:
    static constexpr std::string_view engine_folder = "engine";
    static constexpr std::string_view generated_folder = "generated";

    /// What is added must outlive the tree.
    void add(const Files& files, std::string_view prefix = {});
    void add(const std::vector<Include>& includes);

    /// Of all that was added.
    [[nodiscard]] std::string digest() const;

    /// In order of name.
    [[nodiscard]] std::vector<SourceUnit> units() const;

    /// The memory map, and what these units need. The generated includes lack their names there, which are in the
    /// units' lead-ins.
    void write_to(const std::filesystem::path& folder, const std::vector<const SourceUnit*>& units) const;

private:
    struct Source {
        std::string_view bytes;
        const Include* include = nullptr;
    };

    std::map<std::string, Source, std::less<>> sources_;
    std::deque<std::string> bare_includes_;
};

}  // namespace xq
