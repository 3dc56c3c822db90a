#include "pipeline/translate/edit/translation_file.hpp"

#include <algorithm>
#include <utility>

#include "pipeline/base/ranges.hpp"
#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/edit/lines.hpp"

namespace xq::edit {
namespace {

constexpr std::string_view remark_mark = "#.";

bool is_between_entries(std::string_view line, int indent) {
    const auto content = line.find_first_not_of(" \t");
    return is_empty_line(line) || (line[content] == '#' && static_cast<int>(content) <= indent) ||
           (line.starts_with("...") && is_empty_line(line.substr(3)));
}

// Null if the map lacks it. The entry is as constant as the map.
template <class Map>
auto* find_member(Map& map, const std::string& key) {
    const auto found = std::ranges::find_if(map.entries, [&](const auto& entry) { return entry.key.text == key; });
    return found == map.entries.end() ? nullptr : &*found;
}

// The value of the root's one entry, followed down the first `depth` keys of the field.
const yaml::Node& follow(const yaml::Node& root, const Field& field, std::size_t depth) {
    const auto* node = &root.entries.front().value;
    for (std::size_t i = 0; i < depth; ++i) {
        node = node->find(field[i]);
    }
    return *node;
}

yaml::Node map_of(const std::string& key, yaml::Node value) {
    return {.kind = yaml::Node::Kind::map, .entries = {{{.text = key}, std::move(value)}}};
}

// The text, within maps for the field's keys from `depth` on.
yaml::Node nested(const Field& field, std::size_t depth, const std::string& text) {
    return depth == field.size() ? yaml::Node{.text = text} : map_of(field[depth], nested(field, depth + 1, text));
}

// An unquoted `{piece}` is a map to YAML, but stands for a text.
bool has_fields(const yaml::Node& value) {
    return value.is_map() && !(value.in_braces && std::ranges::all_of(value.entries, [](const yaml::Entry& entry) {
                                   return entry.value.is_empty() && entry.key.text != "text";
                               }));
}

}  // namespace

std::string Block::source() const {
    return entry.key.text.substr(0, entry.key.text.find_last_not_of('\n') + 1);
}

bool Block::holds_work() const {
    const auto is_ours = [](std::string_view line) { return is_empty_line(line) || line.starts_with(remark_mark); };
    return !entry.value.is_empty() || !entry.value.cut_text.empty() || !std::ranges::all_of(split_lines(lead), is_ours);
}

TranslationFile::TranslationFile(const NamedBytes& file) : file_(file) {
    if (!file_.root.is_map() && !file_.root.is_empty()) {
        throw Refused(file.name + " is not a map of sentences", "write each entry as `source: translation`");
    }
    lacks_last_line_end_ = !file_.text.empty() && !file_.text.ends_with('\n') && !file_.text.ends_with('\r');
    file_.text += file_.with_line_ends(lacks_last_line_end_ ? "\n" : "");
    if (file_.root.in_braces) {
        head_ = comments_in(file_.text);
        for (const auto& entry : file_.root.entries) {
            blocks_.push_back({"", file_.with_line_ends(emit_entry(entry, 0)), entry});
        }
    } else {
        split_into_blocks();
    }
    for (auto place = blocks_.begin(); place != blocks_.end(); ++place) {
        places_.emplace(place->source(), place);
    }
}

void TranslationFile::split_into_blocks() {
    const auto lines = split_lines(file_.text);
    const auto& entries = file_.root.entries;
    const auto line_of = [&](std::size_t i) {
        return i < entries.size() ? std::min<std::size_t>(entries[i].key.where.line - 1, lines.size()) : lines.size();
    };
    std::size_t done = line_of(0);
    head_ = join_lines(lines, 0, done);
    if (entries.empty()) {
        return;
    }
    indent_ = static_cast<int>(lines.at(done).find_first_not_of(' '));
    for (std::size_t i = 0; i < entries.size(); ++i) {
        auto end = line_of(i + 1);
        while (end > line_of(i) + 1 && is_between_entries(lines[end - 1], indent_)) {
            --end;
        }
        blocks_.push_back({join_lines(lines, done, line_of(i)), join_lines(lines, line_of(i), end), entries[i]});
        done = end;
    }
    tail_ = join_lines(lines, done, lines.size());
    if (const auto own = last_paragraph(head_); own > 0 && comment_lines(head_.substr(own)) == head_.substr(own)) {
        blocks_.front().lead = head_.substr(own);
        head_.resize(own);
    }
}

bool TranslationFile::has(const std::string& source) const {
    return places_.contains(source);
}

bool TranslationFile::is_blank(const std::string& source) const {
    return block(source).entry.value.is_empty();
}

std::vector<std::string> TranslationFile::sources() const {
    auto all = mapped(blocks_, &Block::source);
    std::erase(all, "version");
    return all;
}

std::string TranslationFile::get(const std::string& source, const Field& field) const {
    const auto* node = has(source) ? &block(source).entry.value : nullptr;
    if (node != nullptr && node->is_scalar() && field == Field{"text"}) {
        return node->text;
    }
    for (const auto& key : field) {
        node = node != nullptr ? node->find(key) : nullptr;
    }
    return node != nullptr ? node->text : "";
}

// Brings the body in step with the entry: by the splice if that reads back right, else by writing the entry anew.
void TranslationFile::apply(Block& block, const Splice& splice) {
    edited_ = true;
    const yaml::Node expected{.kind = yaml::Node::Kind::map, .entries = {block.entry}};
    if (const auto root = parse_clean(block.body); root && root->entries.size() == 1) {
        auto body = splice(Splicer(block.body, file_), *root);
        const auto read_back = parse_clean(body);
        if (read_back && same_content(*read_back, expected) && comments_in(body) == comments_in(block.body)) {
            block.body = std::move(body);
            return;
        }
    }
    block.lead += comments_in(block.body);
    block.body = file_.with_line_ends(emit_entry(block.entry, indent_));
}

void TranslationFile::add(const std::string& source, const std::string& remarks,
                          const std::optional<std::string>& after) {
    const yaml::Entry entry{{.text = to_nfc(source)}};
    auto body = emit_entry(entry, indent_);
    // Between quotes, a translator can type colons and braces freely.
    body.insert(body.size() - 1, R"( "")");
    insert({emit_comment(remarks, remark_mark), body, entry}, after);
}

void TranslationFile::refresh_remarks(const std::string& source, const std::string& remarks) {
    auto& lead = places_.at(source)->lead;
    auto unwritten = file_.with_line_ends(emit_comment(remarks, remark_mark));
    std::string fresh;
    for (const auto line : split_lines(lead)) {
        fresh += line.starts_with(remark_mark) ? std::exchange(unwritten, "") : std::string(line);
    }
    edited_ = edited_ || fresh != lead;
    lead = std::move(fresh);
}

void TranslationFile::insert(Block block, const std::optional<std::string>& after) {
    edited_ = true;
    const auto in_this_file = [&](const std::string& lines) {
        Findings ignored;
        return file_.with_line_ends(decode_text({"", lines}, ignored).value_or(""));
    };
    const bool fits_margin = static_cast<int>(block.body.find_first_not_of(' ')) == indent_;
    const bool stands_alone = fits_margin && parse_clean(block.body);
    block.lead = in_this_file(block.lead + (stands_alone ? "" : comments_in(block.body)));
    block.body = in_this_file(stands_alone ? block.body : emit_entry(block.entry, indent_));

    auto at = blocks_.end();
    if (after && after->empty()) {
        at = std::next(blocks_.begin(), !blocks_.empty() && blocks_.front().source() == "version" ? 1 : 0);
    } else if (after && has(*after)) {
        at = std::next(places_.at(*after));
    }
    const bool is_first = at == blocks_.begin();
    const bool is_last = at == blocks_.end();
    // A commented entry is a paragraph, so that its comment seems to head no other.
    const auto line_end = file_.with_line_ends("\n");
    const auto set_apart = [&](std::string& lead) { lead.insert(0, lead.starts_with(line_end) ? "" : line_end); };
    const bool follows_comment =
        !is_first && !comment_lines(std::prev(at)->lead).empty() && (is_last || !at->lead.empty());
    if (!is_last && !block.lead.empty()) {
        set_apart(at->lead);
    }
    if (is_first ? !block.lead.empty() && last_paragraph(head_) < head_.size()
                 : !block.lead.empty() || follows_comment) {
        set_apart(block.lead);
    }
    const auto place = blocks_.insert(at, std::move(block));
    places_.emplace(place->source(), place);
}

Block TranslationFile::take(const std::string& source) {
    edited_ = true;
    auto block = std::move(*places_.at(source));
    const auto at = blocks_.erase(places_.extract(source).mapped());
    const bool was_last = at == blocks_.end();
    auto& next = was_last ? tail_ : at->lead;
    const auto own = !was_last && next.empty() ? block.lead.size() : last_paragraph(block.lead);
    auto staying = block.lead.substr(0, own);
    block.lead.erase(0, own);
    // Of the empty lines above and below the entry, one is enough.
    const auto line_end = file_.with_line_ends("\n");
    if ((next.starts_with(line_end) || (was_last && next.empty())) && staying.ends_with(line_end)) {
        staying.resize(staying.size() - (last_paragraph(staying) == staying.size() ? line_end.size() : 0));
    } else if (at == blocks_.begin() && staying.empty() && next.starts_with(line_end) &&
               last_paragraph(head_) == head_.size()) {
        next.erase(0, line_end.size());
    }
    next.insert(0, staying);
    return block;
}

void TranslationFile::rename(const std::string& source, const std::string& new_source) {
    const auto place = places_.at(source);
    places_.erase(source);
    auto& block = *place;
    block.entry.key.text = to_nfc(new_source);
    places_.emplace(block.source(), place);
    apply(block, [&](const Splicer& splicer, const yaml::Node& root) {
        return splicer.set_key(root, root.entries.front(), block.entry.key.text);
    });
}

void TranslationFile::set(const std::string& source, const Field& field, const std::string& text) {
    const auto normal = to_nfc(to_utf8(to_utf32(text)));
    auto& block = *places_.at(source);
    auto& value = block.entry.value;
    if (get(source, field) == normal) {
        return;
    }
    if (!has_fields(value) && field == Field{"text"}) {
        value = {.text = normal};
        apply(block, [&](const Splicer& splicer, const yaml::Node& root) {
            return splicer.set_value(root, root.entries.front(), normal);
        });
        return;
    }
    if (!has_fields(value)) {
        value = map_of("text", std::move(value));
        apply(block, [](const Splicer& splicer, const yaml::Node& root) {
            return splicer.nest(root.entries.front(), "text");
        });
    }
    std::size_t depth = 0;
    auto* map = &value;
    auto* member = find_member(*map, field.at(0));
    while (depth + 1 < field.size() && member != nullptr && member->value.is_map()) {
        map = &member->value;
        member = find_member(*map, field[++depth]);
    }
    const yaml::Entry wanted{{.text = field[depth]}, nested(field, depth + 1, normal)};
    (member != nullptr ? *member : map->entries.emplace_back()) = wanted;
    apply(block, [&](const Splicer& splicer, const yaml::Node& root) {
        const auto& parent = follow(root, field, depth);
        return member == nullptr ? splicer.append(parent, wanted)
                                 : splicer.set_value(parent, *find_member(parent, field[depth]), normal);
    });
}

void TranslationFile::clear(const std::string& source, const Field& field) {
    auto& block = *places_.at(source);
    auto& value = block.entry.value;
    auto* outer = find_member(value, field.at(0));
    if (outer == nullptr || (field.size() > 1 && outer->value.find(field[1]) == nullptr)) {
        return;
    }
    // The last of a group takes the group with it.
    const std::size_t depth = field.size() > 1 && outer->value.entries.size() > 1 ? 1 : 0;
    std::erase_if((depth == 1 ? outer->value : value).entries,
                  [&](const yaml::Entry& entry) { return entry.key.text == field[depth]; });
    value = value.entries.empty() ? yaml::Node() : value;
    apply(block, [&](const Splicer& splicer, const yaml::Node& root) {
        const auto& parent = follow(root, field, depth);
        return splicer.erase(parent, *find_member(parent, field[depth]));
    });
    if (value.entries.size() == 1 && value.find("text") != nullptr && comment_lines(block.body).empty()) {
        value = yaml::Node(*value.find("text"));
        apply(block, [](const Splicer& splicer, const yaml::Node& root) { return splicer.unnest(root.entries[0]); });
    }
}

std::string TranslationFile::bytes() const {
    yaml::Node expected{.kind = blocks_.empty() ? yaml::Node::Kind::scalar : yaml::Node::Kind::map};
    auto text = head_;
    for (const auto& block : blocks_) {
        text += block.lead + block.body;
        expected.entries.push_back(block.entry);
    }
    text += tail_;
    if (const auto line_end = file_.with_line_ends("\n"); lacks_last_line_end_ && text.ends_with(line_end)) {
        text.resize(text.size() - line_end.size());
    }
    return file_.encode(text, expected);
}

}  // namespace xq::edit
