#include "pipeline/base/bundle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "pipeline/base/ranges.hpp"

namespace xq {
namespace {

constexpr std::string_view name_mark = ";;;;;;;; ";

struct BundledFile {
    std::string_view name;
    int name_line = 0;
    std::string_view bytes;
};

std::vector<BundledFile> files_in_bundle(std::string_view bundle) {
    std::vector<BundledFile> files;
    for (int number = 1; !bundle.empty(); ++number) {
        const auto line = bundle.substr(0, std::min(bundle.find('\n'), bundle.size() - 1) + 1);
        bundle.remove_prefix(line.size());
        if (line.starts_with(name_mark)) {
            const auto name = line.substr(name_mark.size());
            files.push_back({name.substr(0, name.find_first_of("\r\n")), number, bundle.substr(0, 0)});
        } else if (!files.empty()) {
            files.back().bytes = {files.back().bytes.data(), files.back().bytes.size() + line.size()};
        }
    }
    return files;
}

}  // namespace

std::string pack_bundle(std::string_view preface, const Files& files) {
    std::string bundle(preface);
    for (const auto& [name, bytes] : files) {
        assert(bytes.ends_with('\n'));
        bundle += fmt::format("{}{}\n{}", name_mark, name, bytes);
    }
    return bundle;
}

Files unpack_bundles(const Files& bundles, Findings& findings) {
    Files files;
    for (const auto& bundle : bundles) {
        for (const auto& [name, line, bytes] : files_in_bundle(bundle.bytes)) {
            if (name.find("..") != std::string_view::npos) {
                findings.error("bad-value", {bundle.name, line}, "this name leads out of the project",
                               "run `xqpack upgrade`, which restores the file");
            } else {
                files.push_back({std::string(name), std::string(bytes)});
            }
        }
    }
    return files;
}

Location place_in_bundles(const Files& bundles, Location where) {
    for (const auto& bundle : bundles) {
        for (const auto& file : files_in_bundle(bundle.bytes)) {
            if (file.name == where.file.text()) {
                return {bundle.name, file.name_line + where.line, where.column};
            }
        }
    }
    return where;
}

Files read_folder_over(const Files& bundled, const std::filesystem::path& project, std::string_view folder,
                       const std::vector<std::string_view>& extensions, Findings& findings) {
    auto beneath = filtered(bundled, [&](const NamedBytes& file) {
        return file.name.starts_with(fmt::format("{}/", folder)) &&
               std::ranges::any_of(extensions, [&](auto extension) { return file.name.ends_with(extension); });
    });
    std::error_code ignored;
    const bool is_read = beneath.empty() || std::filesystem::exists(project / folder, ignored);
    auto files = is_read ? read_folder(project, folder, extensions, findings) : Files();
    std::erase_if(beneath, [&](const NamedBytes& file) { return find_file(files, file.name) != nullptr; });
    std::ranges::move(beneath, std::back_inserter(files));
    std::ranges::sort(files, {}, &NamedBytes::name);
    return files;
}

}  // namespace xq
