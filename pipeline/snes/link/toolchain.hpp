// Runs ca65 and ld65, and turns what they say into findings.
#pragma once

#include <optional>
#include <string>

#include "pipeline/base/cache.hpp"
#include "pipeline/base/findings.hpp"
#include "pipeline/snes/link/sources.hpp"

namespace xq {

[[nodiscard]] bool has_toolchain();
/// Throws CannotRun unless it has.
void require_toolchain();
/// For cache keys: differs for another ca65 or ld65, and for none.
[[nodiscard]] std::string toolchain_identity();

struct Program {
    std::string code;     ///< The memory map's ROM areas, back to back.
    std::string exports;  ///< ld65's label file.
};

/// Assembles and links a tree, with one further file that may differ from link to link.
class Linker {
public:
    /// `shipped` is a folder that `assemble_ahead` has filled, or none.
    Linker(const SourceTree& tree, Cache& cache, std::filesystem::path shipped);

    /// `last` includes nothing, and only exports names. Gives nothing if there are errors.
    [[nodiscard]] std::optional<Program> link(const NamedBytes& last, Findings& findings);

private:
    /// Gives the files for ld65, and "" for a unit with errors.
    [[nodiscard]] std::vector<std::string> make_objects(const std::vector<SourceUnit>& units, Findings& findings);

    const SourceTree& tree_;
    Cache& cache_;
    std::filesystem::path shipped_;
    std::string tools_;
    std::string digest_;
    std::optional<TempDir> folder_;  ///< It and the rest are made by the first link that the cache lacks.
    std::vector<std::string> objects_;
    std::vector<std::string> keys_;  ///< Of the objects in the cache.
};

/// Makes the folder hold just the objects of the units that are not generated, named by all that they are made from.
void assemble_ahead(const SourceTree& tree, const std::filesystem::path& folder);

}  // namespace xq
