#include "pipeline/snes/screens/own_art.hpp"

#include "pipeline/snes/assembly.hpp"
#include "pipeline/snes/pictures/own_versions.hpp"

namespace xq::screens {

std::string own_picture(const Project& project, const Language& language, const std::string& picture,
                        const HasName& has) {
    for (const auto* next = &language; next != nullptr; next = project.fallback_of(*next)) {
        if (auto name = art::own_name(picture, next->tag); has(name)) {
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
