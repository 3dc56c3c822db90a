#include "pipeline/snes/theatre/director.hpp"

#include <algorithm>
#include <utility>

namespace xq::theatre {
namespace {

constexpr int far_left = 0;
constexpr int left = 1;
constexpr int right = 2;
constexpr int far_right = 3;

}  // namespace

std::optional<int> StageState::spot_of(std::string_view speaker) const {
    const auto found = std::ranges::find(spots, speaker, &Actor::speaker);
    return speaker.empty() || found == spots.end() ? std::nullopt : std::optional<int>(found - spots.begin());
}

void Director::notice(const std::string& speaker) {
    std::erase(noticed_, speaker);
    noticed_.push_back(speaker);
}

int Director::recency(int spot) const {
    const auto& speaker = stage.spots.at(spot).speaker;
    return speaker.empty() ? -1 : static_cast<int>(std::ranges::find(noticed_, speaker) - noticed_.begin());
}

std::optional<int> Director::latest_but(int spot) const {
    std::optional<int> latest;
    for (int other = 0; other < spot_count; ++other) {
        if (other != spot && recency(other) > (latest ? recency(*latest) : -1)) {
            latest = other;
        }
    }
    return latest;
}

void Director::enter(const Actor& actor, int spot) {
    const auto from = stage.spot_of(actor.speaker);
    const Actor moved = from ? std::exchange(stage.spots.at(*from), {}) : actor;
    stage.spots.at(spot) = moved;
    notice(actor.speaker);
}

void Director::leave(std::string_view speaker) {
    if (const auto spot = stage.spot_of(speaker)) {
        stage.spots.at(*spot) = {};
    }
}

void Director::call(const Actor& speaker) {
    auto spot = stage.spot_of(speaker.speaker);
    if (!spot) {
        // Across from whoever spoke last, so that the two face each other.
        const auto latest = latest_but(-1);
        const auto order = latest && *latest <= left ? std::array{right, far_right, left, far_left}
                                                     : std::array{left, far_left, right, far_right};
        spot = std::ranges::min(order, {}, [&](int one) { return recency(one); });
    }
    stage.spots.at(*spot) = speaker;
    notice(speaker.speaker);
}

void Director::arrange(std::string_view speaker) {
    for (const auto& [inner, outer] : {std::pair(left, far_left), {right, far_right}}) {
        if (!stage.picture.empty()) {
            stage.spots.at(outer) = stage.spots.at(recency(inner) > recency(outer) ? inner : outer);
            stage.spots.at(inner) = {};
        }
    }
    const auto speaking = stage.spot_of(speaker);
    for (int spot = 0; spot < spot_count; ++spot) {
        const auto watched = spot == speaking ? latest_but(spot) : speaking;
        Actor& actor = stage.spots.at(spot);
        actor.turned = !actor.speaker.empty() && (watched ? *watched < spot : spot >= right);
    }
}

void Director::join(const std::vector<Director>& branches) {
    if (branches.empty()) {
        return;
    }
    const Director& first = branches.front();
    const auto all = [&](const auto& holds) {
        return std::ranges::all_of(branches, [&](const Director& branch) { return holds(branch.stage); });
    };
    for (const auto part : {&StageState::backdrop, &StageState::music, &StageState::picture}) {
        if (all([&](const StageState& other) { return other.*part == first.stage.*part; })) {
            stage.*part = first.stage.*part;
        }
    }
    if (all([&](const StageState& other) {
            return std::ranges::equal(other.spots, first.stage.spots, {}, &Actor::speaker, &Actor::speaker);
        })) {
        const StageState before = stage;
        stage.spots = first.stage.spots;
        noticed_ = first.noticed_;
        for (int spot = 0; spot < spot_count; ++spot) {
            Actor& actor = stage.spots.at(spot);
            const auto was = before.spot_of(actor.speaker);
            if (was && !all([&](const StageState& other) { return other.spots.at(spot).face == actor.face; })) {
                actor.face = before.spots.at(*was).face;
            }
        }
    }
}

}  // namespace xq::theatre
