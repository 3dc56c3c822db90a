#include "pipeline/text/check/readings.hpp"

#include <algorithm>

namespace xq {
namespace {

std::vector<std::u16string> readings_of(const Part& part) {
    switch (part.kind) {
        case Part::Kind::text:
            return {part.text};
        case Part::Kind::emphasis_on:
        case Part::Kind::emphasis_off:
            return {u""};
        case Part::Kind::icon:
            return {u" "};
        default:
            break;
    }
    std::vector<std::u16string> readings;
    for (const auto& branch : part.branches) {
        std::ranges::move(xq::readings_of(branch.message), std::back_inserter(readings));
    }
    return readings.empty() ? std::vector{std::u16string(1, filled_in)} : readings;
}

}  // namespace

std::vector<std::u16string> readings_of(const Message& message) {
    std::vector<std::u16string> readings(1);
    for (const auto& part : message) {
        const auto choices = readings_of(part);
        readings.resize(std::max(readings.size(), choices.size()), std::u16string(readings.back()));
        for (std::size_t i = 0; i < readings.size(); ++i) {
            readings[i] += choices[std::min(i, choices.size() - 1)];
        }
    }
    return readings;
}

}  // namespace xq
