// Looks up what the art stage made, by the names that the screens use.
#pragma once

#include <algorithm>
#include <optional>

#include "pipeline/snes/stage.hpp"
#include "pipeline/snes/tiles/background.hpp"

namespace xq::screens {

class ArtIndex {
public:
    using Rename = std::function<std::string(const std::string&)>;

    explicit ArtIndex(const StageOutput& art) : art_(art) {}

    /// The same art, with another blob standing in for each that `rename` gives another name.
    [[nodiscard]] ArtIndex renamed(Rename rename) const {
        ArtIndex other(art_);
        other.rename_ = std::move(rename);
        return other;
    }

    /// The constant PREFIX_NAME.
    [[nodiscard]] std::optional<int> value(std::string_view prefix, std::string_view name) const {
        const auto found = std::ranges::find(art_.constants, constant_name(prefix, name), &Constant::name);
        return found == art_.constants.end() ? std::nullopt : std::optional(found->value);
    }

    /// The names that have such a constant.
    [[nodiscard]] std::vector<std::string> names(std::string_view prefix) const {
        std::vector<std::string> all;
        for (const auto& constant : art_.constants) {
            if (constant.name.starts_with(prefix)) {
                all.push_back(id_of(std::string_view(constant.name).substr(prefix.size() + 1)));
            }
        }
        return all;
    }

    [[nodiscard]] bool has_blob(const std::string& name) const { return find_file(art_.blobs, name) != nullptr; }
    [[nodiscard]] std::string_view blob(const std::string& name) const {
        return find_file(art_.blobs, rename_ ? rename_(name) : name)->bytes;
    }

    /// `family` is "backdrop" or "picture".
    [[nodiscard]] tiles::BackgroundSize size(std::string_view family, std::string_view name) const {
        return tiles::decode_size(blob(label_name(family, name)));
    }

private:
    const StageOutput& art_;
    Rename rename_;
};

}  // namespace xq::screens
