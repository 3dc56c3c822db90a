// engine/needs/: what the engine asks of the content. Whatever it names here is checked when the content is read.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "pipeline/base/documents.hpp"
#include "pipeline/text/load/figure.hpp"

namespace xq {

inline constexpr const char* needs_folder = "engine/needs";

/// Strings are named by their id, or by their role: "list/ID" for a list's items, "chapter/title".
struct Showing {
    std::string strings;
    std::string moment;  ///< Empty for all.
};

struct BoxNeed {
    /// How the engine treats the box's window. A menu's ends below its last item, and a lit one changes its style.
    enum class Window { fixed, menu, lit, pop_up, pop_up_menu };

    int least_places = 1;
    int most_places = 1;
    bool either = false;  ///< One of its places shows at a time.
    bool pages = false;   ///< The engine turns them.
    Window window = Window::fixed;
    std::string with;    ///< A box that shares that window, place by place.
    std::string before;  ///< The figures that the engine draws beside it.
    std::string after;
    std::vector<std::string> inks;  ///< Those that the engine may give it.
    std::vector<Showing> shows;
};

struct FigureNeed {
    Look look;
    std::string moment;
    std::vector<std::vector<int>> at;  ///< Its places if the engine fixes them; else the screen gives it one.
};

struct MomentNeed {
    std::string name;
    int spare_tiles = 0;  ///< That the backdrop has to leave.
};

struct ScreenNeed {
    std::vector<MomentNeed> moments;  ///< At least one. What belongs to different moments never shows together.
    std::map<std::string, BoxNeed> boxes;
    std::map<std::string, FigureNeed> figures;
};

struct ListNeed {
    std::vector<std::string> meanings;  ///< It has one item for each, which says so with `as`.
    int most = 0;                       ///< 0 for any number of items.
    bool by_speaker = false;            ///< It has at most one item for each speaker.
};

struct ArgumentNeed {
    std::vector<std::string> values;  ///< As the engine numbers them. Empty for a number.
    bool more = false;                ///< Others may follow them.
    int min = 0;
    int max = 0;
    std::vector<std::string> strings;  ///< For which the engine sets it.
};

/// Strings that the engine shows together.
struct ViewNeed {
    /// By box and place: the names of the strings that take turns there. A list that is named for a whole box fills
    /// place after place.
    std::map<std::string, std::vector<std::vector<std::string>>> boxes;
    std::vector<std::string> chosen;  ///< Items of a menu whose choice brings this view.
    std::string speaker;
    std::string face;
};

struct Needs {
    std::map<std::string, Look> figures;  ///< Those that stand beside boxes.
    std::map<std::string, ScreenNeed> screens;
    std::map<std::string, ListNeed> lists;
    std::map<std::string, ArgumentNeed> arguments;
    std::map<std::string, std::vector<ViewNeed>> views;  ///< By screen.
    std::string digest;
};

/// A name with `$speaker` in it stands for one name for each of the speakers.
[[nodiscard]] Needs read_needs(const Files& files, const std::vector<std::string>& speakers, Cache& cache,
                               Findings& findings);

}  // namespace xq
