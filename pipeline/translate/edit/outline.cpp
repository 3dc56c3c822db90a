#include "pipeline/translate/edit/outline.hpp"

#include <algorithm>

#include "pipeline/base/ranges.hpp"
#include "pipeline/translate/edit/emit.hpp"
#include "pipeline/translate/edit/lines.hpp"
#include "pipeline/translate/edit/text_file.hpp"

namespace xq::edit {
namespace {

using Role = Part::Role;

// A comment at the file's left margin stays there at any depth. Within an outline, a tab before it says so.
constexpr std::string_view pinned_comment = "\t#";

std::size_t margin_of(std::string_view line) {
    return line.find_first_not_of(' ');
}

bool has_content(std::string_view line) {
    return !is_empty_line(line) && comment_lines(line).empty() && !line.starts_with("---") && line != "...\n" &&
           !line.starts_with('%');
}

bool starts_with_sign(std::string_view line, char sign) {
    return line.size() > 1 && line[0] == sign && (line[1] == ' ' || line[1] == '\n');
}

bool starts_part(std::string_view line, const yaml::Node& parent) {
    return parent.is_list() ? starts_with_sign(line, '-')
                            : has_content(line) && line[0] != ' ' && !starts_with_sign(line, '-') &&
                                  !starts_with_sign(line, ':') && line[0] != ']' && line[0] != '}';
}

std::vector<Part> unwritten_parts(const yaml::Node& parent) {
    auto parts = mapped(parent.items, [](const auto& item) { return Part{.role = Role::item, .value = item}; });
    for (const auto& entry : parent.entries) {
        parts.push_back({.role = Role::entry, .key = entry.key.text, .value = entry.value});
    }
    return parts;
}

// Leaves the part whole unless each of its values starts a line of its own.
void split(Part& part) {
    if (part.is_scalar() || part.value.in_braces) {
        return;
    }
    auto text = part.body;
    if (part.role == Role::item) {
        text[0] = ' ';
    }
    auto lines = split_lines(text);
    const bool has_head = part.role == Role::item ? !has_content(lines[0]) : is_empty_line(lines[0]);
    const std::size_t head = part.role == Role::entry || has_head ? 1 : 0;
    const auto first = std::find_if(lines.begin() + static_cast<std::ptrdiff_t>(head), lines.end(), has_content);
    const auto indent = first == lines.end() ? 0 : margin_of(*first);
    std::vector<std::size_t> starts;
    for (auto i = head; i < lines.size(); ++i) {
        lines[i].remove_prefix(std::min(indent, margin_of(lines[i])));
        if (starts_part(lines[i], part.value)) {
            starts.push_back(i);
        }
    }
    auto parts = unwritten_parts(part.value);
    if (starts.size() != parts.size()) {
        return;
    }
    starts.push_back(lines.size());
    auto done = head;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        auto end = starts[i + 1];
        while (!has_content(lines[end - 1]) && (is_empty_line(lines[end - 1]) || lines[end - 1][0] != ' ')) {
            --end;
        }
        parts[i].lead = join_lines(lines, done, starts[i]);
        parts[i].body = join_lines(lines, starts[i], end);
        split(parts[i]);
        done = end;
    }
    part.body = join_lines(split_lines(part.body), 0, head);
    part.tail = join_lines(lines, done, lines.size());
    part.value = {.kind = part.value.kind};
    part.is_open = true;
    part.indent = static_cast<int>(indent);
    part.parts = std::move(parts);
}

// What stands before the value on its line.
std::string opening_of(const Part& part) {
    auto key = emit_entry({{.text = part.key}}, 0);
    key.pop_back();
    return part.role == Role::entry ? key : part.role == Role::item ? "-" : "";
}

}  // namespace

yaml::Node Part::content() const {
    auto node = value;
    for (const auto& part : parts) {
        if (part.role == Role::item) {
            node.items.push_back(part.content());
        } else {
            node.entries.push_back({{.text = part.key}, part.content()});
        }
    }
    return node;
}

std::string Part::lines() const {
    if (!is_open) {
        return body;
    }
    if (parts.empty() && role != Role::file) {
        return opening_of(*this) + ' ' + emit_value(value) + '\n' + comments_in(body) + tail;
    }
    auto inner = role == Role::file ? body : "";
    for (const auto& part : parts) {
        inner += part.lead + part.lines();
    }
    inner += tail;
    auto text = role == Role::file ? "" : body;
    bool lacks_dash = role == Role::item && body.empty();
    for (const auto line : split_lines(inner)) {
        const auto start = text.size();
        const bool is_pinned = line.starts_with(pinned_comment);
        const bool stays = is_pinned || is_empty_line(line) || line.starts_with("---");
        text.append(stays ? 0 : indent, ' ').append(line.substr(is_pinned && role == Role::file ? 1 : 0));
        if (lacks_dash && has_content(line)) {
            text[start] = '-';
            lacks_dash = false;
        }
    }
    return text;
}

Part Part::opened() const {
    if (is_open) {
        return *this;
    }
    Part open{role, key, lead, role == Role::entry ? opening_of(*this) + '\n' : "", {.kind = value.kind}, true};
    (role == Role::file ? open.body : open.lead) += comments_in(body);
    open.indent = role == Role::file ? 0 : 2;
    open.parts = unwritten_parts(value);
    for (auto& part : open.parts) {
        part.rewrite(part.value);
    }
    return open;
}

void Part::rewrite(yaml::Node content) {
    *this = {role, key, lead + comments_in(lines()), opening_of(*this) + ' ' + emit_value(content) + '\n',
             std::move(content)};
}

void Part::spell_out() {
    std::ranges::for_each(parts, &Part::spell_out);
    if (is_open) {
        return;
    }
    const auto alone = parse_clean(body);
    const auto read = alone && role != Role::file ? unwritten_parts(*alone) : std::vector<Part>();
    if (read.size() != 1 || read[0].key != key || !same_content(read[0].value, value)) {
        rewrite(value);
    }
}

Part outline_of(std::string_view text, const yaml::Node& root) {
    Part file{.value = root};
    for (const auto line : split_lines(text)) {
        file.body.append(line.starts_with('#') ? "\t" : "").append(line).append(line.ends_with('\n') ? "" : "\n");
    }
    split(file);
    if (!file.is_open) {
        file.body = text;
        return file.opened();
    }
    // The heading belongs to the file, whichever entry comes first.
    auto& lead = file.parts.front().lead;
    const auto heading = last_paragraph(lead) > 0 ? last_paragraph(lead) : lead.size();
    file.body += lead.substr(0, heading);
    lead.erase(0, heading);
    return file;
}

}  // namespace xq::edit
