#include "pipeline/snes/verify/verify.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "pipeline/snes/screens/own_art.hpp"
#include "pipeline/snes/screens/scenery.hpp"
#include "pipeline/snes/verify/expected.hpp"
#include "pipeline/snes/verify/proof_reader.hpp"
#include "pipeline/text/load/edition.hpp"
#include "pipeline/text/load/screen_geometry.hpp"

namespace xq {
namespace {

constexpr const char* rebuild_advice = "build again; if it remains, the fault is in the engine or xqpack, not the text";

class Verifier {
public:
    Verifier(const host::Cartridge& cartridge, const Project& project, const LanguageLayout& layout)
        : cartridge_(cartridge),
          project_(project),
          language_(project.language(layout.tag)),
          set_(project.boxes_of(language_)),
          layout_(layout),
          staging_(screens::stage_screens(project)),
          scenery_([this](const std::string& blob) {
              const auto has = [&](const std::string& name) { return cartridge_.symbols.has(name); };
              return cartridge_.blob(screens::own_blob(project_, language_, blob, has));
          }) {}

    Verification run(const PlaceFilter& is_wanted) && {
        const int language = number_in_edition(project_, language_);
        try {
            ProofReader reader(cartridge_, language);
            for (int due = 0, number = 0; number < std::ssize(staging_.places); ++number) {
                place_ = staging_.places[number];
                if (is_wanted && !is_wanted(stage(), place_)) {
                    continue;
                }
                if (number != due) {
                    reader.skip_to(number);
                }
                due = verify_place(reader, number) ? number + 1 : -1;
            }
        } catch (const CannotRun&) {
            throw;
        } catch (const std::runtime_error& error) {
            reported_.clear();
            report(place_.text, fmt::format("{}; the strings from this one on were not compared", error.what()),
                   rebuild_advice);
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] const screens::Stage& stage() const { return staging_.stages[place_.stage]; }

    void expect(ExpectedPicture& picture, int slot, const Page& page) {
        auto& ground = grounds_[{place_.stage, slot}];
        if (ground.pixels.empty()) {
            ground = scenery_.ground(slot_area(set_, set_.slots[slot]), screens::frame_round(set_, stage(), slot),
                                     stage().backdrop);
        }
        picture.add(page, set_, set_.slots[slot], ground);
    }

    [[nodiscard]] const Page& first_page(int string) const {
        return layout_.strings.at(string).cases.at(0).pages.at(0);
    }

    // Says whether the viewer is still in step.
    bool verify_place(ProofReader& reader, int number) {
        const auto [slot, string] = place_.text;
        const std::array round = {place_.stage, place_.company, slot};
        if (std::exchange(neighbours_of_, round) != round) {
            expected_ = {};
            for (const auto& neighbour : staging_.companies[place_.company]) {
                expect(expected_, neighbour.slot, first_page(neighbour.string));
            }
        }
        for (const LaidOutCase& laid_out : layout_.strings.at(string).cases) {
            for (int page = 0; page < std::ssize(laid_out.pages); ++page) {
                const host::Screen& shown = reader.read_page();
                ++result_.pages;
                const auto which =
                    fmt::format("page {}{}", page + 1, laid_out.label.empty() ? "" : " with " + laid_out.label);
                if (reader.place() != number || reader.page() != page) {
                    report(place_.text, fmt::format("the cartridge shows another page where {} is due", which),
                           rebuild_advice);
                    return false;
                }
                expect(expected_, slot, laid_out.pages[page]);
                if (expected_.differing_pixels(shown) > 0) {
                    blame(laid_out.pages[page], which, shown);
                }
            }
        }
        return true;
    }

    void blame(const Page& page, const std::string& which, const host::Screen& shown) {
        compare_alone(place_.text, page, which, shown);
        for (const auto& neighbour : staging_.companies[place_.company]) {
            if (neighbour.slot != place_.text.slot) {
                compare_alone(neighbour, first_page(neighbour.string), "page 1", shown);
            }
        }
    }

    void compare_alone(const screens::StagedText& text, const Page& page, const std::string& which,
                       const host::Screen& shown) {
        ExpectedPicture alone;
        expect(alone, text.slot, page);
        const int differing = alone.differing_pixels(shown);
        if (differing == 0 || reported_.contains(text.string)) {
            return;
        }
        std::string fix = rebuild_advice;
        if (result_.pictures.size() < Verification::max_pictures) {
            const std::string name = fmt::format("verify/{}-{}.png", layout_.tag, text.string);
            result_.pictures.push_back({name, encode_png(enlarge(alone.comparison(shown), 2))});
            fix = fmt::format("see {} in the output folder, and {}", name, fix);
        }
        report(text,
               fmt::format("on the screen \"{}\", {} differs from its preview in {} pixels",
                           set_.screens[stage().screen].name, which, differing),
               fix);
    }

    void report(const screens::StagedText& text, std::string message, std::string fix) {
        if (!reported_.insert(text.string).second) {
            return;
        }
        const Wording& wording = layout_.strings.at(text.string).wording;
        Finding& finding = result_.findings.error("mismatch", wording.where, std::move(message), std::move(fix));
        finding.language = layout_.tag;
        finding.source = project_.script.strings.at(text.string).text;
        finding.text = wording.text;
        finding.string_id = text.string;
    }

    const host::Cartridge& cartridge_;
    const Project& project_;
    const Language& language_;
    const BoxSet& set_;
    const LanguageLayout& layout_;
    screens::Staging staging_;
    screens::Scenery scenery_;
    std::map<std::pair<int, int>, Image> grounds_;  ///< By stage and slot.
    screens::Place place_;
    ExpectedPicture expected_;
    std::array<int, 3> neighbours_of_ = {-1};  ///< The stage, company and slot round which `expected_` has the others.
    std::set<int> reported_;
    Verification result_;
};

}  // namespace

Verification verify_language(const host::Cartridge& cartridge, const Project& project, const LanguageLayout& layout,
                             const PlaceFilter& is_wanted) {
    return Verifier(cartridge, project, layout).run(is_wanted);
}

}  // namespace xq
