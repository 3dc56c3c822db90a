// Any text gives either an error with a fix, or tracks that keep the driver within them and all last equally long.
#include <cassert>
#include <cstdint>
#include <set>

#include "pipeline/base/bytes.hpp"
#include "pipeline/snes/music/mml.hpp"
#include "pipeline/snes/music/tracks.hpp"

namespace {

using xq::music::Action;

/// Follows a track as the driver does, up to its end or its repeat.
int ticks_in(std::string_view track) {
    std::set<std::size_t> action_starts;
    int ticks = 0;
    for (std::size_t at = 0;; ++at) {
        action_starts.insert(at);
        const int byte = xq::get_u8(track, at++);
        switch (static_cast<Action>(byte)) {
            case Action::end:
                return ticks;
            case Action::repeat:
                assert(track.size() > xq::music::max_data_bytes ||
                       action_starts.contains(at + 2 - xq::get_u16(track, at)));
                return ticks;
            case Action::volume:
                ++at;
                break;
            case Action::instrument:
            case Action::vibrato:
            case Action::echo:
                break;
            case Action::slur:
                assert(xq::get_u8(track, at) < xq::music::key_count);
                ticks += xq::get_u8(track, ++at);
                break;
            default:
                assert(byte < static_cast<int>(Action::end));
                ticks += xq::get_u8(track, at);
        }
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace xq::music;
    static const std::vector<Compass> instruments = {{"a", 24, 94}, {"b", 36, 106}};
    xq::Findings findings;
    const Score score = parse_mml("fuzz.mml", {reinterpret_cast<const char*>(data), size},
                                  size % 4 == 0 ? ScoreKind::effect : ScoreKind::song, instruments, findings);
    for (const xq::Finding& finding : findings.list()) {
        assert(!finding.message.empty() && !finding.fix.empty());
    }
    if (!findings.has_errors()) {
        for (const std::string& track : encode_tracks(score, instruments)) {
            assert(track.empty() || ticks_in(track) == Clock(score).tick_at(score.length));
        }
    }
    return 0;
}
