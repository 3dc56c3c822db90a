#include "pipeline/web/player/emulator_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <chrono>

#include "pipeline/base/cache.hpp"
#include "pipeline/base/download.hpp"
#include "pipeline/base/fields.hpp"
#include "pipeline/base/hash.hpp"
#include "pipeline/base/image.hpp"
#include "pipeline/base/parallel.hpp"
#include "pipeline/base/process.hpp"

namespace xq {
namespace {

namespace fs = std::filesystem;

// A fetch that fails can take a minute, which not every build should have to wait for.
constexpr std::chrono::minutes retry_pause{30};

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

// Its scripts, then its other files.
std::vector<std::string> read_package(const Package& package, const fs::path& folder) {
    std::vector<std::string> contents;
    for (const auto* paths : {&package.scripts, &package.files}) {
        for (const auto& path : *paths) {
            auto bytes = read_file(folder / "package" / path);
            if (!bytes) {
                throw CannotRun(fmt::format("{} has no file {}", package.name, path), "correct rom/web/emulator.yaml");
            }
            contents.push_back(std::move(*bytes));
        }
    }
    return contents;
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

// A record of its files. The cache keeps them as they are, so they stay good however the page comes to hold them.
std::string obtain_package(const Package& package) {
    const auto key =
        fmt::format("{}\n{}\n{}", package.sha256, fmt::join(package.scripts, " "), fmt::join(package.files, " "));
    const auto path = user_cache_dir() / "player" / Hasher().add(key).digest();
    if (auto kept = read_entry(path)) {
        return std::move(*kept);
    }
    if (!find_program("npm")) {
        throw CannotRun("it is fetched with npm, which is not in PATH", "install npm (sudo apt-get install npm)");
    }
    const fs::path failure_mark = path.string() + ".failed";
    if (is_recent(failure_mark)) {
        fail_to_fetch(package.name, failure_mark);
    }
    const TempDir folder;
    if (!download_npm_package(package.name, package.sha256, folder.path())) {
        std::error_code ignored;
        fs::remove(failure_mark, ignored);  // Its date is what counts.
        write_entry(failure_mark, "");
        fail_to_fetch(package.name, failure_mark);
    }
    auto contents = to_record(read_package(package, folder.path()));
    write_entry(path, contents);
    return contents;
}

}  // namespace

void embed_file(std::string& markup, std::string_view name, std::string_view bytes) {
    markup += fmt::format(R"(<script type="text/plain" data-file="{}">)", name);
    append_data_url(markup, "application/octet-stream", bytes);
    markup += "</script>\n";
}

std::string script_url(std::string_view script) {
    return data_url("text/javascript;charset=utf-8", script);
}

Files package_files(const NamedBytes& list) {
    const auto packages = read_packages(list);
    std::vector<std::vector<std::string>> contents(packages.size());
    parallel_for(packages.size(), [&](std::size_t i) {
        contents[i] = from_record<std::vector<std::string>>(obtain_package(packages[i]));
    });
    Files files;
    for (std::size_t i = 0; i < packages.size(); ++i) {
        const auto name = packages[i].name.substr(0, packages[i].name.rfind('@'));
        for (std::size_t file = 0; file < packages[i].files.size(); ++file) {
            files.push_back({file == 0 ? name : name + "/" + packages[i].files[file], contents[i][file]});
        }
    }
    return files;
}

void embed_emulator(std::string& markup, const NamedBytes& list) {
    for (const auto& package : read_packages(list)) {
        const auto record = obtain_package(package);
        const auto contents = from_record<std::vector<std::string_view>>(record);
        auto next = contents.begin();
        for (; next != contents.begin() + std::ssize(package.scripts); ++next) {
            markup += fmt::format("<script src=\"{}\"></script>\n", script_url(*next));
        }
        for (const auto& path : package.files) {
            embed_file(markup, fs::path(path).filename().string(), *next++);
        }
    }
}

}  // namespace xq
