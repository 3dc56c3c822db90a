#pragma once

#include <hb.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace xq {

/// A font's file. Copies share its bytes.
class FontBytes {
public:
    explicit FontBytes(std::string bytes = {}) {
        auto own = std::make_shared<const std::string>(std::move(bytes));
        view_ = *own;
        owner_ = std::move(own);
    }

    /// Fonts are megabytes long, and an edit needs little of them. Nothing may write into the file from now on.
    [[nodiscard]] static std::optional<FontBytes> mapped(const std::filesystem::path& path) {
        std::error_code ignored;
        hb_blob_t* blob = is_regular_file(path, ignored) ? hb_blob_create_from_file_or_fail(path.c_str()) : nullptr;
        if (blob == nullptr) {
            return std::nullopt;
        }
        FontBytes bytes;
        bytes.owner_ = std::shared_ptr<hb_blob_t>(blob, hb_blob_destroy);
        bytes.view_ = {hb_blob_get_data(blob, nullptr), hb_blob_get_length(blob)};
        return bytes;
    }

    [[nodiscard]] std::string_view view() const { return view_; }

private:
    std::shared_ptr<const void> owner_;
    std::string_view view_;
};

}  // namespace xq
