#include "pipeline/text/fonts/font_store.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "pipeline/base/cache.hpp"
#include "pipeline/base/download.hpp"
#include "pipeline/base/hash.hpp"
#include "pipeline/base/process.hpp"

namespace xq {
namespace {

namespace fs = std::filesystem;

fs::path cached_path(const std::string& sha256_digest, const fs::path& file) {
    return user_cache_dir() / "fonts" / sha256_digest / file.filename();
}

// A cache that cannot be written only costs the next build some time.
void keep_in_cache(const fs::path& path, std::string_view bytes) {
    try {
        write_file(path, bytes);
    } catch (const CannotRun&) {
    }
}

// On a processor without instructions for it, the fonts' SHA-256 would be over a tenth of a small rebuild.
std::string remembered_sha256(std::string_view bytes) {
    const auto path = user_cache_dir() / "font-hashes" / Hasher().add(bytes).digest();
    auto digest = read_entry(path);
    if (!digest) {
        digest = sha256(bytes);
        write_entry(path, *digest);
    }
    return std::move(*digest);
}

std::vector<fs::path> places_to_look(const FontSpec& spec, const fs::path& project) {
    std::vector<fs::path> places = {project / "fonts" / spec.file};
    if (const char* folder = std::getenv("XQPACK_FONT_DIR"); folder != nullptr && *folder != '\0') {
        places.push_back(fs::path(folder) / fs::path(spec.file).filename());
    }
    if (!spec.sha256.empty()) {
        places.push_back(cached_path(spec.sha256, spec.file));
        places.push_back((project / "../shared/fonts" / spec.file).lexically_normal());
    }
    return places;
}

std::optional<std::string> download_font(const FontSpec& spec) {
    if (!spec.url.empty()) {
        if (auto bytes = download_url(spec.url, spec.sha256)) {
            return bytes;
        }
    }
    if (spec.npm) {
        const TempDir folder;
        if (download_npm_package(spec.npm->package, spec.npm->sha256, folder.path())) {
            const auto unpacked = [&](const FontSpec& font) {
                auto bytes = read_file(folder.path() / font.npm->path);
                return bytes && sha256(*bytes) == font.sha256 ? bytes : std::nullopt;
            };
            for (const auto& other : spec.same_package) {
                if (const auto bytes = unpacked(other)) {
                    keep_in_cache(cached_path(other.sha256, other.file), *bytes);
                }
            }
            return unpacked(spec);
        }
    }
    return std::nullopt;
}

// The slices are kept as one file, so that the cache holds all of them or none.
fs::path slices_path(const FontSubstitute& substitute) {
    return cached_path(substitute.npm.sha256, "slices");
}

std::vector<std::string> download_slices(const FontSubstitute& substitute) {
    const TempDir folder;
    if (!find_program("woff2_decompress") ||
        !download_npm_package(substitute.npm.package, substitute.npm.sha256, folder.path())) {
        return {};
    }
    // FreeType refuses most of these slices, and woff2 reads them all.
    Findings ignored;
    std::vector<std::string> slices;
    for (const auto& packed : read_folder(folder.path(), substitute.npm.path, {".woff2"}, ignored)) {
        auto path = folder.path() / packed.name;
        const bool unpacked = run_process({"woff2_decompress", path.string()}).status == 0;
        auto bytes = read_file(path.replace_extension(".ttf"));
        if (!unpacked || !bytes) {
            return {};
        }
        slices.push_back(std::move(*bytes));
    }
    write_entry(slices_path(substitute), to_record(slices));
    return slices;
}

std::optional<FontFiles> fetch_font(const FontSpec& spec, std::vector<std::string>& notes) {
    // A substitute in the cache means that the download has failed before. Trying it again would slow every build.
    const auto kept = spec.substitute ? read_entry(slices_path(*spec.substitute)) : std::nullopt;
    auto slices = from_record<std::vector<std::string>>(kept.value_or(""));
    if (slices.empty()) {
        if (auto bytes = download_font(spec)) {
            notes.push_back(fmt::format("downloaded the font {}", spec.name));
            keep_in_cache(cached_path(spec.sha256, spec.file), *bytes);
            return FontFiles{spec.name, spec.sha256, {std::move(*bytes)}};
        }
        slices = spec.substitute ? download_slices(*spec.substitute) : slices;
    }
    if (slices.empty()) {
        return std::nullopt;
    }
    notes.push_back(fmt::format("{} is out of reach, so {} stands in; to use the first, put {} in $XQPACK_FONT_DIR",
                                spec.name, spec.substitute->name, spec.file));
    return FontFiles{spec.substitute->name, spec.substitute->npm.sha256, std::move(slices)};
}

// `damaged` gets the places that hold another file of that name.
std::optional<FontFiles> first_good_copy(const FontSpec& spec, const std::vector<fs::path>& places,
                                         std::vector<std::string>& damaged) {
    const auto cached = cached_path(spec.sha256, spec.file);
    for (const auto& place : places) {
        auto bytes = read_file(place);
        if (!bytes) {
            continue;
        }
        auto digest = remembered_sha256(*bytes);
        if (!spec.sha256.empty() && digest != spec.sha256) {
            damaged.push_back(place.string());
            continue;
        }
        if (!spec.sha256.empty() && place != cached) {
            keep_in_cache(cached, *bytes);
        }
        FontFiles files{spec.name, std::move(digest)};
        files.faces.push_back(std::move(*bytes));
        return files;
    }
    return std::nullopt;
}

}  // namespace

std::optional<FontFiles> obtain_patterns(const FontSpec& spec, const fs::path& project, Findings& findings) {
    const auto installed = installed_patterns / fs::path(spec.file).filename();
    auto places = places_to_look(spec, project);
    if (!spec.sha256.empty()) {
        places.push_back(installed);
    }
    std::vector<std::string> damaged;
    auto files = first_good_copy(spec, places, damaged);
    if (!files) {
        findings.error("font", spec.where,
                       damaged.empty() ? fmt::format("the hyphenation patterns {} are missing", spec.file)
                                       : fmt::format("{} is damaged or another version: its SHA-256 is not this one",
                                                     fmt::join(damaged, ", ")),
                       damaged.empty() ? fmt::format("copy {} into the project's fonts/ folder; Debian's hyphen-* "
                                                     "packages install such files",
                                                     installed.string())
                                       : "restore the file, or write the `sha256` of the one that you mean to use");
    }
    return files;
}

std::optional<FontFiles> obtain_font(const FontSpec& spec, const fs::path& project, Findings& findings,
                                     std::vector<std::string>& notes) {
    std::vector<std::string> damaged;
    auto files = first_good_copy(spec, places_to_look(spec, project), damaged);
    if (!files && !spec.sha256.empty()) {
        files = fetch_font(spec, notes);
    }
    const auto damage = fmt::format("{} is damaged or another version: its SHA-256 is not that of {}",
                                    fmt::join(damaged, ", "), spec.name);
    if (!files) {
        findings.error(
            "font", spec.where, damaged.empty() ? fmt::format("the font file {} is missing", spec.file) : damage,
            fmt::format("put a good copy of {} in the project's fonts/ folder or in $XQPACK_FONT_DIR{}", spec.file,
                        spec.url.empty() && !spec.npm ? "" : ", or run again with a network, curl and npm"));
    } else if (!damaged.empty()) {
        notes.push_back(damage + "; it was passed over");
    }
    return files;
}

}  // namespace xq
