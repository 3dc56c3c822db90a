#include "pipeline/web/player/emulator_store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <chrono>

#include "pipeline/base/download.hpp"
#include "pipeline/base/fields.hpp"
#include "pipeline/base/hash.hpp"
#include "pipeline/base/image.hpp"
#include "pipeline/base/process.hpp"

namespace xq {
namespace {

namespace fs = std::filesystem;

// A fetch that fails can take a minute, which not every build should have to wait for.
constexpr std::chrono::minutes retry_pause{30};
// Part of the cache's key: change it with the markup.
constexpr const char* markup_version = "1";

struct Package {
    std::string name;
    std::string sha256;
    std::vector<std::string> scripts;
    std::vector<std::string> files;
};

std::vector<std::string> read_paths(const std::vector<yaml::Node>& nodes, Findings& findings) {
    const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '/' || c == '.' || c == '-'; };
    std::vector<std::string> paths;
    for (const auto& node : nodes) {
        const auto& path = paths.emplace_back(yaml::as_text(node, findings));
        if (path.starts_with('/') || path.find("..") != std::string::npos || !std::ranges::all_of(path, is_plain)) {
            findings.error("bad-value", node.where, fmt::format("\"{}\" is not a path within the package", path),
                           "write it from the package's folder, in letters, digits, hyphens and dots");
        }
    }
    return paths;
}

std::vector<Package> read_packages(const NamedBytes& list) {
    Findings findings;
    std::vector<Package> packages;
    if (const auto root = yaml::parse(list, findings)) {
        const yaml::Fields top(*root, {"version", "packages"}, findings);
        top.check_version();
        for (const auto& entry : top.list("packages")) {
            const yaml::Fields fields(entry, {"npm", "sha256", "scripts", "files"}, findings);
            if (fields.require("npm") != nullptr && fields.require("sha256") != nullptr) {
                packages.push_back({fields.text("npm"), fields.text("sha256"),
                                    read_paths(fields.list("scripts"), findings),
                                    read_paths(fields.list("files"), findings)});
            }
        }
    }
    if (!findings.empty()) {
        const auto& first = findings.list().front();
        throw CannotRun(to_string(first.where) + ": " + first.message, first.fix);
    }
    return packages;
}

std::string package_markup(const Package& package, const fs::path& folder) {
    const auto read = [&](const std::string& path) {
        auto bytes = read_file(folder / "package" / path);
        if (!bytes) {
            throw CannotRun(fmt::format("{} has no file {}", package.name, path), "correct rom/web/emulator.yaml");
        }
        return std::move(*bytes);
    };
    std::string markup;
    for (const auto& path : package.scripts) {
        markup += fmt::format("<script src=\"{}\"></script>\n", script_url(read(path)));
    }
    for (const auto& path : package.files) {
        embed_file(markup, fs::path(path).filename().string(), read(path));
    }
    return markup;
}

std::optional<std::string> read_kept(const fs::path& path) {
    auto kept = read_file(path);
    if (!kept || kept->size() < Hasher::digest_size) {
        return std::nullopt;
    }
    const auto size = kept->size() - Hasher::digest_size;
    if (!kept->ends_with(Hasher().add(std::string_view(*kept).substr(0, size)).digest())) {
        return std::nullopt;
    }
    kept->resize(size);
    return kept;
}

void keep_if_possible(const fs::path& path, std::string_view bytes) {
    try {
        write_file(path, bytes);
    } catch (const CannotRun&) {
        // Without a cache, the next build only has to fetch again.
    }
}

bool is_recent(const fs::path& path) {
    std::error_code error;
    const auto written = fs::last_write_time(path, error);
    return !error && fs::file_time_type::clock::now() - written < retry_pause;
}

[[noreturn]] void fail_to_fetch(std::string_view package, const fs::path& failure_mark) {
    throw CannotRun(fmt::format("{} could not be fetched from npm, or is not the pinned file", package),
                    fmt::format("check the network; builds try again after {} minutes, or at once if you remove {}",
                                retry_pause.count(), failure_mark.string()));
}

std::string fetch_markup(const std::vector<Package>& packages, const fs::path& failure_mark) {
    if (!find_program("npm")) {
        throw CannotRun("it is fetched with npm, which is not in PATH", "install npm (sudo apt-get install npm)");
    }
    if (is_recent(failure_mark)) {
        fail_to_fetch(read_file(failure_mark).value_or("it"), failure_mark);
    }
    std::string markup;
    for (const auto& package : packages) {
        const TempDir folder;
        if (!download_npm_package(package.name, package.sha256, folder.path())) {
            std::error_code ignored;
            fs::remove(failure_mark, ignored);  // An identical file would keep its old date.
            keep_if_possible(failure_mark, package.name);
            fail_to_fetch(package.name, failure_mark);
        }
        markup += package_markup(package, folder.path());
    }
    return markup;
}

}  // namespace

void embed_file(std::string& markup, std::string_view name, std::string_view bytes) {
    // In slices, each of whole Base64 groups: temporary copies of a ROM would cost more than its encoding.
    constexpr std::size_t slice_size = std::size_t{3} << 13;
    markup += fmt::format(R"(<script type="text/plain" data-file="{}">)", name);
    for (std::size_t start = 0; start < bytes.size(); start += slice_size) {
        const auto address = data_url("application/octet-stream", bytes.substr(start, slice_size));
        markup.append(address, start == 0 ? 0 : address.find(',') + 1);
    }
    markup += "</script>\n";
}

std::string script_url(std::string_view script) {
    return data_url("text/javascript;charset=utf-8", script);
}

std::string emulator_markup(const NamedBytes& list) {
    const auto path = user_cache_dir() / "player" / Hasher().add(markup_version).add(list.bytes).digest();
    if (auto kept = read_kept(path)) {
        return std::move(*kept);
    }
    auto markup = fetch_markup(read_packages(list), path.string() + ".failed");
    keep_if_possible(path, markup + Hasher().add(markup).digest());
    return markup;
}

}  // namespace xq
