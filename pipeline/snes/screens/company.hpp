// Which strings show together with a string, and who says them.
#pragma once

#include <map>
#include <string_view>
#include <tuple>
#include <unordered_map>

#include "pipeline/snes/screens/staging.hpp"

namespace xq::screens {

struct Company {
    int slot = no_slot;             ///< Of the string that it was found for.
    std::vector<StagedText> texts;  ///< By slot.
    int speech = no_slot;
    std::string speaker;
    std::string face;
    bool narrated = false;                     ///< Nobody speaks, on a screen that names its speakers.
    std::map<std::string, FigureArt> figures;  ///< Its view's.
};

/// For one moment of one screen. It goes by the string's own setting, then by the engine's views, and then by what
/// stands together in the source.
class CompanyFinder {
public:
    /// `strings` are all that show in that moment, in the order of the engine's needs.
    CompanyFinder(const Project& project, const Screen& screen, const std::vector<int>& strings);

    /// `slot` puts the string there, and not where it belongs.
    [[nodiscard]] Company find(int string, int slot = no_slot) const;

private:
    /// By box and place.
    using Filling = std::map<int, std::vector<int>>;

    struct ShownBox {
        std::vector<int> slots;
        std::vector<int> strings;
        bool has_one_place = true;  ///< At a time.
        const Figure* speaker = nullptr;
        std::map<std::string_view, int> names;  ///< By speaker, if it shows nothing but names.
    };
    struct View {
        const ViewNeed* need = nullptr;
        std::map<int, std::vector<std::vector<int>>> boxes;  ///< What takes turns in each place.
        std::map<std::string, FigureArt> figures;
    };

    [[nodiscard]] const SourceString& source(int string) const { return project_.script.strings[string]; }
    [[nodiscard]] int box_named(std::string_view name) const;
    [[nodiscard]] std::string_view whom_it_names(int string) const;
    void find_names(ShownBox& box) const;
    void add_view(const ViewNeed& need, const Screen& screen);

    [[nodiscard]] int kin_of(int string, int box) const;
    [[nodiscard]] int host_of(int string) const;
    [[nodiscard]] std::vector<int> page_with(int string) const;
    [[nodiscard]] const View* fill_from_view(int string, Filling& filling) const;
    void move_to(int slot, int string, std::vector<int>& places) const;
    void find_speaker(int string, const View* view, const Filling& filling, Company& company) const;

    const Project& project_;
    std::map<int, ShownBox> boxes_;
    std::unordered_map<int, int> turns_;  ///< Each string's index among its box's.
    std::map<std::string_view, std::vector<int>> by_name_;
    /// The first string by box, and by what it shares with others.
    std::map<std::tuple<int, char, std::string_view, std::string_view>, int> firsts_;
    std::vector<View> views_;
    std::unordered_map<int, std::size_t> view_of_;
};

}  // namespace xq::screens
