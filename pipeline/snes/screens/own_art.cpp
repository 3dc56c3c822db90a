#include "pipeline/snes/screens/own_art.hpp"

#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/pictures/own_versions.hpp"

namespace xq::screens {

std::string own_picture(const Project& project, const Language& language, const std::string& picture,
                        const HasName& has) {
    std::vector<std::string> tags;
    std::size_t last_mirrored = 0;
    for (const auto* next = &language; next != nullptr; next = project.fallback_of(*next)) {
        tags.push_back(next->tag);
        last_mirrored = next->right_to_left ? tags.size() : last_mirrored;
    }
    // A mirrored screen needs its mirrored picture sooner than that of a fallback which is not.
    if (language.right_to_left) {
        tags.emplace(tags.begin() + static_cast<std::ptrdiff_t>(last_mirrored), art::right_to_left_tag);
    }
    for (const auto& tag : tags) {
        if (auto name = art::own_name(picture, tag); has(name)) {
            return name;
        }
    }
    return picture;
}

std::string own_blob(const Project& project, const Language& language, const std::string& blob, const HasName& has) {
    const auto label = [](const std::string& name) { return label_name("", name).substr(1); };
    return label(own_picture(project, language, blob, [&](const std::string& name) { return has(label(name)); }));
}

}  // namespace xq::screens
