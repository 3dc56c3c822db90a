#include "pipeline/snes/music/instruments.hpp"

#include <fmt/core.h>

#include <bit>

#include "pipeline/base/fields.hpp"

namespace xq::music {
namespace {

constexpr std::size_t max_partials = 32;
constexpr int max_speed = 64;

Partial read_partial(const yaml::Node& node, int period, Findings& findings) {
    if (node.items.size() != 4) {
        findings.error("syntax", node.where, "a partial is a list of four numbers",
                       "write [ratio, start level, end level, speed], as in [2, 0.5, 0.1, 3]");
        return {};
    }
    return {yaml::as_number(node.items[0], 0.25, period / 2.0, findings),
            {yaml::as_number(node.items[1], 0, 1, findings), yaml::as_number(node.items[2], 0, 1, findings),
             yaml::as_integer(node.items[3], 1, max_speed, findings)}};
}

void read_partials(const yaml::Node& node, Instrument& instrument, Findings& findings) {
    const auto& partials = yaml::as_list(node, findings);
    if (partials.size() > max_partials) {
        findings.error("mml-too-long", node.where, fmt::format("there are more than {} partials", max_partials),
                       "remove the faintest");
        return;
    }
    for (const yaml::Node& partial : partials) {
        instrument.partials.push_back(read_partial(partial, instrument.period, findings));
    }
}

void read_noise(const yaml::Node& node, Instrument& instrument, Findings& findings) {
    const yaml::Fields fields(node, {"level", "speed", "brightness"}, findings);
    instrument.noise = {fields.number("level", 0, 4, 0), 0, fields.integer("speed", 1, max_speed, 1)};
    instrument.noise_brightness = fields.number("brightness", 0.01, 1, 0.5);
}

void read_envelope(const yaml::Node& node, Instrument& instrument, Findings& findings) {
    const yaml::Fields fields(node, {"attack", "decay", "sustain", "fade", "release"}, findings);
    instrument.attack = fields.integer("attack", 0, 15, 15);
    instrument.decay = fields.integer("decay", 0, 7, 0);
    instrument.sustain = fields.integer("sustain", 0, 7, 7);
    instrument.fade = fields.integer("fade", 0, 31, 0);
    instrument.release = fields.integer("release", 1, 31, 24);
}

Instrument read_instrument_entry(const yaml::Entry& entry, Findings& findings) {
    const yaml::Fields fields(entry.value, {"period", "head", "loop", "onset", "partials", "noise", "envelope"},
                              findings);
    Instrument instrument;
    instrument.name = yaml::as_id(entry.key, findings);
    instrument.period = 32 << fields.choice("period", {"32", "64", "128"}, 1);
    instrument.head = fields.integer("head", 1, 256, 16);
    instrument.loop = fields.integer("loop", 0, 128, 1);
    instrument.onset = fields.number("onset", 0.01, 256, 0.25);
    if (const yaml::Node* partials = fields.require("partials")) {
        read_partials(*partials, instrument, findings);
    }
    if (const yaml::Node* noise = fields.find("noise")) {
        read_noise(*noise, instrument, findings);
    }
    if (const yaml::Node* envelope = fields.require("envelope")) {
        read_envelope(*envelope, instrument, findings);
    }
    return instrument;
}

}  // namespace

std::vector<Instrument> read_instruments(const NamedBytes& file, Findings& findings) {
    const auto root = yaml::parse(file, findings);
    if (!root) {
        return {};
    }
    const yaml::Fields fields(*root, {"version", "instruments"}, findings);
    fields.check_version();
    std::vector<Instrument> instruments;
    for (const yaml::Entry& entry : fields.map("instruments")) {
        if (instruments.size() == max_instruments) {
            findings.error("mml-too-long", entry.key.where,
                           fmt::format("there are more than {} instruments", max_instruments), "remove some");
            break;
        }
        instruments.push_back(read_instrument_entry(entry, findings));
    }
    return instruments;
}

std::vector<Compass> compasses(const std::vector<Instrument>& instruments) {
    const auto octaves = [](int period) { return std::countr_zero(static_cast<unsigned>(period)); };
    std::vector<Compass> result;
    for (const Instrument& instrument : instruments) {
        const int lowest = lowest_plain_note + 12 * (octaves(plain_period) - octaves(instrument.period));
        result.push_back({instrument.name, lowest, lowest + key_count - 1});
    }
    return result;
}

}  // namespace xq::music
