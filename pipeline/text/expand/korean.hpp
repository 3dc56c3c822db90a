// Korean particles, whose form depends on the last sound of the word before them.
#pragma once

#include <optional>
#include <string_view>

namespace xq::korean {

enum class Ending { vowel, rieul, consonant };

struct ParticleMatch {
    int particle = 0;
    std::size_t length = 0;
};

/// The particle that starts the text, written with both its forms, such as 이(가).
[[nodiscard]] std::optional<ParticleMatch> match_particle(std::u16string_view text);

/// Where a particle may stand in the text that follows its word: behind closing quotes, and words in brackets.
[[nodiscard]] std::size_t particle_place(std::u16string_view text);

/// How the text's last word ends when read aloud. One in brackets counts only if no other stands before it.
[[nodiscard]] Ending ending_of(std::u16string_view text);

[[nodiscard]] std::u16string_view particle_form(int particle, Ending ending);

}  // namespace xq::korean
