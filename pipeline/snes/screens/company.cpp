#include "pipeline/snes/screens/company.hpp"

#include <algorithm>

namespace xq::screens {
namespace {

constexpr std::string_view list_role = "list/";

// What two strings can share.
constexpr char same_part = 'p';
constexpr char same_group = 'g';
constexpr char same_id = 'i';
constexpr char same_speaker = 's';

bool holds(const std::vector<int>& numbers, int number) {
    return std::ranges::find(numbers, number) != numbers.end();
}

}  // namespace

CompanyFinder::CompanyFinder(const Project& project, const Screen& screen, const std::vector<int>& strings)
    : project_(project) {
    const BoxSet& set = project.boxes;
    for (const int number : strings) {
        const SourceString& string = source(number);
        auto& shown = boxes_[string.box].strings;
        if (turns_.try_emplace(number, shown.size()).second) {
            shown.push_back(number);
            by_name_[string.id].push_back(number);
            by_name_[string.role].push_back(number);
            firsts_.try_emplace({string.box, same_part, string.group, string.setting.part}, number);
            firsts_.try_emplace({string.box, same_group, string.group, ""}, number);
            firsts_.try_emplace({string.box, same_id, string.id, ""}, number);
            firsts_.try_emplace({string.box, same_speaker, string.speaker, ""}, number);
        }
    }
    for (auto& [number, box] : boxes_) {
        box.slots = set.slots_of(screen, number);
        box.has_one_place = box.slots.size() == 1 || set.slots[box.slots.front()].either;
        box.speaker = speaker_beside(set, box.slots.front());
        find_names(box);
    }
    if (const auto* views = find_in(project.conventions.needs.views, screen.name)) {
        for (const ViewNeed& view : *views) {
            add_view(view, screen);
        }
    }
}

int CompanyFinder::box_named(std::string_view name) const {
    const auto found =
        std::ranges::find_if(boxes_, [&](const auto& box) { return project_.boxes.boxes[box.first].name == name; });
    return found != boxes_.end() ? found->first : no_box;
}

std::string_view CompanyFinder::whom_it_names(int string) const {
    const SourceString& name = source(string);
    const auto* list =
        name.role.starts_with(list_role) ? find_in(project_.conventions.needs.lists, name.group) : nullptr;
    if (name.role.ends_with("/name") || (list != nullptr && list->by_speaker)) {
        return name.speaker;
    }
    return std::ranges::count(project_.conventions.speakers, name.id) > 0 ? name.id : std::string_view();
}

// A list's name for a speaker goes before the speaker's own, and that before a term.
void CompanyFinder::find_names(ShownBox& box) const {
    if (!box.has_one_place || std::ranges::any_of(box.strings, [&](int one) { return whom_it_names(one).empty(); })) {
        return;
    }
    const auto rank = [&](int one) {
        return std::pair(source(one).role.starts_with(list_role), !source(one).role.empty());
    };
    for (const int string : box.strings) {
        int& name = box.names.try_emplace(whom_it_names(string), string).first->second;
        name = rank(string) > rank(name) ? string : name;
    }
}

// One that names a box of which nothing shows now is another moment's.
void CompanyFinder::add_view(const ViewNeed& need, const Screen& screen) {
    View view{&need};
    std::vector<int> members;
    const auto named = [&](const std::vector<std::string>& names, int box) {
        std::vector<int> strings;
        for (const auto& name : names) {
            if (const auto found = by_name_.find(name); found != by_name_.end()) {
                std::ranges::copy_if(found->second, std::back_inserter(strings),
                                     [&](int string) { return box == no_box || source(string).box == box; });
            }
        }
        members.insert(members.end(), strings.begin(), strings.end());
        return strings;
    };
    for (const auto& [name, wanted] : need.boxes) {
        const int box = box_named(name);
        const auto is_named_figure = [&, &key = name](const Figure& figure) {
            return figure.name == key && &project_.boxes.screens[figure.screen] == &screen;
        };
        if (box == no_box && std::ranges::any_of(project_.boxes.figures, is_named_figure)) {
            view.figures[name].name = wanted.empty() || wanted.front().empty() ? "" : wanted.front().front();
            continue;
        }
        if (box == no_box) {
            return;
        }
        const auto known = members.size();
        const ShownBox& shown = boxes_.at(box);
        auto& places = view.boxes[box];
        places.resize(shown.slots.size());
        for (std::size_t place = 0; place < wanted.size() && (shown.has_one_place || place < places.size()); ++place) {
            const auto strings = named(wanted[place], box);
            for (std::size_t i = 0; i < strings.size(); ++i) {
                places[shown.has_one_place ? 0 : wanted.size() == 1 ? i % places.size() : place].push_back(strings[i]);
            }
        }
        if (!wanted.empty() && members.size() == known) {
            return;
        }
    }
    named(need.chosen, no_box);
    for (const int string : members) {
        view_of_.try_emplace(string, views_.size());
    }
    views_.push_back(std::move(view));
}

// The box's string that belongs most to this one: a card's title to its text, a question to the list that has its id.
int CompanyFinder::kin_of(int string, int box) const {
    const SourceString& own = source(string);
    using Kinship = std::tuple<char, std::string_view, std::string_view>;
    for (const auto& [shared, name, part] :
         {Kinship(same_speaker, whom_it_names(string), ""), Kinship(same_part, own.group, own.setting.part),
          Kinship(same_group, own.group, ""), Kinship(same_group, own.id, ""), Kinship(same_id, own.group, "")}) {
        if (const auto found = firsts_.find({box, shared, name, part}); !name.empty() && found != firsts_.end()) {
            return found->second;
        }
    }
    return boxes_.at(box).strings.front();
}

// Whose setting says what shows with it. A speaker's name takes that of a line: its own speaker's, if there is one.
int CompanyFinder::host_of(int string) const {
    if (boxes_.at(source(string).box).names.empty()) {
        return string;
    }
    for (const auto& [number, box] : boxes_) {
        if (const int kin = kin_of(string, number); source(kin).role.ends_with("/line")) {
            return kin;
        }
    }
    return string;
}

// The strings fill their box's places a page at a time. In a menu, a list is by itself.
std::vector<int> CompanyFinder::page_with(int string) const {
    const ShownBox& box = boxes_.at(source(string).box);
    if (box.has_one_place) {
        return {string};
    }
    const int window = project_.boxes.slots[box.slots.front()].window;
    const bool is_menu = window != no_window && project_.boxes.windows[window].menu;
    const auto& role = source(string).role;
    const auto& all = is_menu && role.starts_with(list_role) ? by_name_.at(role) : box.strings;
    const std::size_t turn = &all == &box.strings ? turns_.at(string) : std::ranges::find(all, string) - all.begin();
    const std::size_t first = turn - turn % box.slots.size();
    const bool repeats = first == 0 && !is_menu;
    std::vector<int> page;
    for (std::size_t i = first; page.size() < box.slots.size() && (i < all.size() || repeats); ++i) {
        page.push_back(all[i % all.size()]);
    }
    return page;
}

// A string that no view names has the first round it.
const CompanyFinder::View* CompanyFinder::fill_from_view(int string, Filling& filling) const {
    if (views_.empty()) {
        return nullptr;
    }
    const auto own = view_of_.find(string);
    const View& view = views_[own != view_of_.end() ? own->second : 0];
    for (const auto& [box, places] : view.boxes) {
        const int wanted = box == source(string).box ? string : kin_of(string, box);
        auto strings = mapped(places, [&](const auto& turns) {
            return turns.empty() ? no_string : holds(turns, wanted) ? wanted : turns.front();
        });
        if (box != source(string).box || holds(strings, string)) {
            filling.try_emplace(box, std::move(strings));
        }
    }
    return &view;
}

void CompanyFinder::move_to(int slot, int string, std::vector<int>& places) const {
    const ShownBox& box = boxes_.at(source(string).box);
    const std::size_t place = slot - box.slots.front();
    if (box.has_one_place) {
        places.assign(place + 1, no_string);
    }
    places.resize(std::max(places.size(), place + 1), string);
    places[place] = string;
}

// Whoever the view or the content names; for a string that the engine names, whoever is typical there.
void CompanyFinder::find_speaker(int string, const View* view, const Filling& filling, Company& company) const {
    for (const auto& [number, box] : boxes_) {
        const auto filled = filling.find(number);
        if (box.speaker == nullptr || filled == filling.end() ||
            (company.speech != no_slot && number != source(string).box)) {
            continue;
        }
        const auto& places = filled->second;
        const auto place = std::ranges::find_if(places, [](int one) { return one != no_string; });
        if (place == places.end()) {
            continue;
        }
        company.speech = box.slots[place - places.begin()];
        const SourceString& said = source(*place);
        const Look& typical = box.speaker->look;
        if (!boxes_.at(source(string).box).names.empty()) {
            company.speaker = whom_it_names(string);
            company.face = company.speaker == said.speaker ? said.face : "";
        } else if (view != nullptr && !view->need->speaker.empty() && view_of_.contains(*place)) {
            company.speaker = view->need->speaker;
            company.face = view->need->face.empty() ? typical.face.text : view->need->face;
        } else if (!said.speaker.empty() || !said.role.empty() || typical.art.empty()) {
            company.speaker = said.speaker;
            company.face = said.face;
        } else {
            company.speaker = typical.art.front().text;
            company.face = typical.face.text;
        }
    }
}

Company CompanyFinder::find(int string, int slot) const {
    const int own_box = source(string).box;
    Filling filling;
    for (const auto& [name, strings] : source(host_of(string)).setting.texts) {
        const int box = box_named(name);
        if (box == no_box) {
            continue;
        }
        // After a mistake, such as a fourth answer, there are more strings than places.
        auto places = strings;
        places.resize(boxes_.at(box).slots.size(), no_string);
        if (box != own_box || holds(places, string)) {
            filling[box] = std::move(places);
        }
    }
    const View* view = fill_from_view(string, filling);
    for (const auto& [number, box] : boxes_) {
        if (!filling.contains(number) && (number == own_box || box.names.empty())) {
            filling[number] = page_with(number == own_box ? string : kin_of(string, number));
        }
    }
    auto& own = filling[own_box];
    if (slot != no_slot) {
        move_to(slot, string, own);
    }
    Company company{slot != no_slot ? slot : boxes_.at(own_box).slots[std::ranges::find(own, string) - own.begin()]};
    find_speaker(string, view, filling, company);
    if (view != nullptr) {
        company.figures = view->figures;
    }
    for (const auto& [number, box] : boxes_) {
        if (!box.names.empty()) {
            const auto name = company.speech == no_slot ? box.names.begin() : box.names.find(company.speaker);
            filling.try_emplace(number, 1, name != box.names.end() ? name->second : no_string);
            company.narrated = company.speech != no_slot && company.speaker.empty();
        }
        const auto& places = filling[number];
        for (std::size_t place = 0; place < places.size(); ++place) {
            if (places[place] != no_string) {
                company.texts.push_back({box.slots[place], places[place]});
            }
        }
    }
    std::ranges::sort(company.texts);
    return company;
}

}  // namespace xq::screens
