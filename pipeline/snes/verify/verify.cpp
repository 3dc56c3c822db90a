#include "pipeline/snes/verify/verify.hpp"

#include <fmt/format.h>

#include <numeric>

#include "pipeline/snes/verify/proof_picture.hpp"
#include "pipeline/snes/verify/proof_reader.hpp"

namespace xq {
namespace {

constexpr const char* rebuild_advice = "build again; if it remains, the fault is in the engine or xqpack, not the text";

int differing_pixels(const host::Screen& a, const host::Screen& b) {
    return std::inner_product(a.pixels.begin(), a.pixels.end(), b.pixels.begin(), 0, std::plus(), std::not_equal_to());
}

class Verifier {
public:
    Verifier(const Project& project, const LanguageLayout& layout) : project_(project), layout_(layout) {}

    Verification run(const host::Cartridge& cartridge) {
        const int language = project_.find_language(layout_.tag) - project_.languages.data();
        const int count = layout_.strings.size();
        try {
            ProofReader reader(cartridge, language);
            for (string_ = 0; string_ < count; ++string_) {
                if (!verify_string(reader)) {
                    reader.skip_to(string_ + 1);
                }
            }
            result_.frames = reader.frames();
        } catch (const CannotRun&) {
            throw;
        } catch (const std::runtime_error& error) {
            string_ = std::min(string_, count - 1);
            report(fmt::format("{}; the strings from this one on were not compared", error.what()), rebuild_advice);
        }
        return std::move(result_);
    }

private:
    // Stops at the first fault, and says whether there was none.
    bool verify_string(ProofReader& reader) {
        const Slot& slot =
            project_.boxes.slots.at(project_.boxes.first_slot_of(project_.script.strings.at(string_).box).value());
        for (const LaidOutCase& laid_out : layout_.strings[string_].cases) {
            for (int page = 0; page < static_cast<int>(laid_out.pages.size()); ++page) {
                const host::Screen& shown = reader.read_page();
                ++result_.pages;
                const host::Screen preview = proof_picture(laid_out.pages[page], project_.boxes, slot);
                const bool in_step = reader.string() == string_ && reader.page() == page;
                if (!in_step || shown != preview) {
                    report_page(laid_out, page, in_step, preview, shown);
                    return false;
                }
            }
        }
        return true;
    }

    void report_page(const LaidOutCase& laid_out, int page, bool in_step, const host::Screen& preview,
                     const host::Screen& shown) {
        const std::string which =
            fmt::format("page {}{}", page + 1, laid_out.label.empty() ? "" : " with " + laid_out.label);
        std::string fix = rebuild_advice;
        if (result_.pictures.size() < Verification::max_pictures) {
            const std::string name = fmt::format("verify/{}-{}.png", layout_.tag, string_);
            result_.pictures.push_back({name, encode_png(enlarge(comparison_picture(preview, shown), 2))});
            fix = fmt::format("see {} in the output folder, and {}", name, fix);
        }
        report(in_step ? fmt::format("on the cartridge, {} differs from its preview in {} pixels", which,
                                     differing_pixels(preview, shown))
                       : fmt::format("the cartridge shows another page where {} is due", which),
               fix);
    }

    void report(std::string message, std::string fix) {
        const Wording& wording = layout_.strings.at(string_).wording;
        Finding& finding = result_.findings.error("mismatch", wording.where, std::move(message), std::move(fix));
        finding.language = layout_.tag;
        finding.source = project_.script.strings.at(string_).text;
        finding.text = wording.text;
        finding.string_id = string_;
    }

    const Project& project_;
    const LanguageLayout& layout_;
    int string_ = 0;
    Verification result_;
};

}  // namespace

Verification verify_language(const host::Cartridge& cartridge, const Project& project, const LanguageLayout& layout) {
    return Verifier(project, layout).run(cartridge);
}

}  // namespace xq
