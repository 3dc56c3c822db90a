#include "log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "box.hpp"

namespace xqref::tabletop {
namespace {

constexpr std::string_view log_version = "1";

std::string next_word(std::istream& words) {
    std::string word;
    words >> word;
    return word;
}

void expect_word(std::istream& words, std::string_view expected) {
    const std::string word = next_word(words);
    if (word != expected) {
        throw LogError("the log has \"" + word + "\" where \"" + std::string(expected) + "\" belongs");
    }
}

Deal read_deal(const std::string& letters) {
    Deal deal{};
    if (letters.size() == deal.size()) {
        std::transform(letters.begin(), letters.end(), deal.begin(),
                       [](char letter) { return piece_from_letter(letter).value_or(piece_count); });
    }
    if (!is_whole_box(deal)) {
        throw LogError("the log's deal \"" + letters + "\" is not the 32 pieces");
    }
    return deal;
}

void read_options(std::istream& words, const std::vector<NamedOption>& options) {
    for (std::string word = next_word(words); word != "actions"; word = next_word(words)) {
        const auto option = std::ranges::find(options, word, &NamedOption::name);
        if (option == options.end()) {
            throw LogError("the log has \"" + word + "\" where an option or \"actions\" belongs");
        }
        *option->flag = true;
    }
}

}  // namespace

std::string write_log(std::string_view game, const std::vector<NamedOption>& options, const Log& log) {
    std::string text = fmt::format("{} {}\ndeal ", game, log_version);
    std::ranges::transform(log.deal, std::back_inserter(text), letter_of);
    text += "\noptions";
    for (const NamedOption& option : options) {
        text += *option.flag ? fmt::format(" {}", option.name) : "";
    }
    return text + fmt::format("\nactions{}{}\n", log.actions.empty() ? "" : " ", fmt::join(log.actions, " "));
}

Log read_log(std::string_view game, const std::vector<NamedOption>& options, std::string_view text) {
    std::istringstream words{std::string(text)};
    expect_word(words, game);
    if (const std::string version = next_word(words); version != log_version) {
        throw LogError(fmt::format("the log has version \"{}\"; this library reads version {}", version, log_version));
    }
    Log log;
    expect_word(words, "deal");
    log.deal = read_deal(next_word(words));
    expect_word(words, "options");
    read_options(words, options);
    log.actions.assign(std::istream_iterator<std::string>(words), {});
    return log;
}

void refuse_logged_action(const Log& log, std::size_t index, std::string_view reason) {
    throw LogError("action " + std::to_string(index) + " (" + log.actions[index] + "): " + std::string(reason), index);
}

}  // namespace xqref::tabletop
