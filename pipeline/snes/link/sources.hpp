// The engine's files and the generated ones as one tree, as the assembler sees it.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/base/files.hpp"

namespace xq {

class SourceTree {
public:
    static constexpr std::string_view engine_folder = "engine";
    static constexpr std::string_view generated_folder = "generated";

    /// The files must outlive the tree.
    void add(const Files& files, std::string_view prefix = {});

    /// The files that are assembled, in order of name.
    [[nodiscard]] std::vector<std::string> units() const;

    /// For each of the files, a digest of it and of all that it includes.
    [[nodiscard]] std::vector<std::string> digests(const std::vector<std::string>& names) const;

    void write_to(const std::filesystem::path& folder) const;

private:
    struct Source {
        std::string_view bytes;
        std::string digest;
        std::vector<std::string> includes;  ///< As written.
    };

    /// The files that this one may include directly.
    [[nodiscard]] std::vector<std::string_view> included_by(const std::string& name) const;

    std::map<std::string, Source, std::less<>> sources_;
};

}  // namespace xq
