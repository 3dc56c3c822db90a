#include <fmt/core.h>
#include <gettext-po.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <mutex>

#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/exchange/ids.hpp"
#include "pipeline/translate/exchange/sheet.hpp"

namespace xq::exchange {
namespace {

using PoFile = std::unique_ptr<po_file, decltype(&po_file_free)>;

// These start lines of a message's extracted comment.
constexpr std::string_view original_label = "Original: ";
constexpr std::string_view mark_label = "xqpack: ";

struct GaveUp {};

// libgettextpo keeps global state, reads and writes only files, and passes its handlers no context.
class PoSession {
public:
    PoSession(std::string name, Findings& findings) : name_(std::move(name)), findings_(findings) { current = this; }
    ~PoSession() { current = nullptr; }
    PoSession(const PoSession&) = delete;
    PoSession& operator=(const PoSession&) = delete;

    [[nodiscard]] std::string path() const { return (folder_.path() / "messages.po").string(); }

    static const po_xerror_handler handler;

private:
    static void on_error(int severity, po_message_t, const char*, std::size_t line, std::size_t, int,
                         const char* cause) {
        auto& findings = current->findings_;
        // The last word of a failed reading only counts the errors before it.
        if (severity == PO_SEVERITY_ERROR || (severity == PO_SEVERITY_FATAL_ERROR && !findings.has_errors())) {
            findings.error("syntax", {current->name_, std::max(1, static_cast<int>(line))},
                           fmt::format("this is not valid PO: {}", cause),
                           R"(keep each text in one pair of quotes, with \" for a quote inside, and each msgid once)");
        }
        if (severity == PO_SEVERITY_FATAL_ERROR) {
            throw GaveUp();
        }
    }

    static void on_two_errors(int severity, po_message_t message, const char* file, std::size_t line,
                              std::size_t column, int multiline, const char* cause, po_message_t, const char*,
                              std::size_t, std::size_t, int, const char*) {
        on_error(severity, message, file, line, column, multiline, cause);
    }

    static inline std::mutex turn;
    static inline PoSession* current = nullptr;

    std::lock_guard<std::mutex> lock_{turn};
    TempDir folder_;
    std::string name_;
    Findings& findings_;
};

const po_xerror_handler PoSession::handler = {on_error, on_two_errors};

std::string as_locale(std::string tag) {
    std::ranges::replace(tag, '-', '_');
    return tag;
}

po_message_t make_header(const Sheet& sheet) {
    auto* message = po_message_create();
    po_message_set_msgid(message, "");
    // No date, so that the same content gives the same bytes.
    po_message_set_msgstr(message, fmt::format("Project-Id-Version: xqpack\nPO-Revision-Date: \n"
                                               "Last-Translator: \nLanguage-Team: \nLanguage: {}\nMIME-Version: 1.0\n"
                                               "Content-Type: text/plain; charset=UTF-8\n"
                                               "Content-Transfer-Encoding: 8bit\nX-Source-Language: {}\n",
                                               as_locale(sheet.language), as_locale(sheet.from))
                                       .c_str());
    return message;
}

std::string comment_line(std::string_view label, std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return text.empty() ? "" : fmt::format("{}{}\n", label, text);
}

po_message_t make_message(const Row& row) {
    auto* message = po_message_create();
    po_message_set_msgid(message, row.source.c_str());
    po_message_set_msgstr(message, row.translation.c_str());
    // Two sentences may have one wording in another language, and msgctxt is all that keeps them apart.
    const auto& context = row.original.empty() ? row.context : row.id;
    po_message_set_msgctxt(message, context.empty() ? nullptr : context.c_str());
    const auto notes = notes_of(row);
    const auto remarks = comment_line(original_label, row.original) + notes + (notes.empty() ? "" : "\n") +
                         comment_line(mark_label, row.mark ? write_mark(*row.mark) + ' ' + row.id : "");
    po_message_set_extracted_comments(message, remarks.c_str());
    po_message_set_comments(message, row.comment.c_str());
    po_message_add_filepos(message, row.where.file.text().c_str(), row.where.line);
    po_message_set_fuzzy(message, row.needs_review == true ? 1 : 0);
    po_message_set_prev_msgid(message, row.was.empty() ? nullptr : row.was.c_str());
    return message;
}

// The text is UTF-8 by now, whatever its header says.
std::string declared_as_utf8(std::string text) {
    const auto type = text.find("\"Content-Type:");
    const auto charset = text.find("charset=", type);
    if (charset < text.find('\n', type)) {
        text.replace(charset, text.find_first_of("\\\"\n", charset) - charset, "charset=UTF-8");
    }
    return text;
}

// The library does not say where a message stood. They come in the file's order.
std::vector<int> msgid_lines(std::string_view text) {
    std::vector<int> lines;
    for (int line = 1; !text.empty(); ++line) {
        const auto end = std::min(text.find('\n'), text.size() - 1) + 1;
        const auto content = trim(text.substr(0, end));
        if (content.starts_with("msgid") && !content.starts_with("msgid_")) {
            lines.push_back(line);
        }
        text.remove_prefix(end);
    }
    return lines;
}

std::string text_of(const char* text) {
    return text != nullptr ? text : "";
}

std::string header_field(po_message_t header, const char* name) {
    const std::unique_ptr<char, decltype(&std::free)> value(po_header_field(po_message_msgstr(header), name),
                                                            std::free);
    return without_padding(text_of(value.get()));
}

// The rest of the first line that starts with the label.
std::string labelled(const std::string& lines, std::string_view label) {
    const auto start = ('\n' + lines).find(fmt::format("\n{}", label));
    const auto line = start == std::string::npos ? "" : lines.substr(start + label.size());
    return line.substr(0, line.find('\n'));
}

// Plurals are written within a text, so further forms have no place but the comment.
void keep_plural_forms(po_message_t message, Row& row, Findings& findings) {
    for (int i = 1; const char* form = po_message_msgstr_plural(message, i); ++i) {
        if (*form != '\0' && form != row.translation) {
            row.comment += fmt::format("\nmsgstr[{}]: {}", i, form);
            findings.warning("plural-form", row.where,
                             fmt::format("msgstr[{}] cannot be shown, and is kept as a comment", i),
                             "write all forms in one text, as in {count, plural, one {# move} other {# moves}}");
        }
    }
}

Row row_of(po_message_t message) {
    const auto remarks = text_of(po_message_extracted_comments(message));
    const auto mark = labelled(remarks, mark_label);
    Row row{.source = text_of(po_message_msgid(message)),
            .context = text_of(po_message_msgctxt(message)),
            .translation = text_of(po_message_msgstr(message)),
            .needs_review = po_message_is_fuzzy(message) != 0,
            .was = text_of(po_message_prev_msgid(message)),
            .comment = without_padding(text_of(po_message_comments(message))),
            .id = mark.substr(mark.find(' ') + 1),
            .mark = read_mark(mark)};
    if (const auto sentence = sentence_id_in(row.context); !sentence.empty()) {
        row.original = labelled(remarks, original_label);
        row.id = row.context;
        row.context.erase(0, sentence.size() + 1);
    }
    return row;
}

Sheet read_messages(po_file_t file, const NamedBytes& text, Findings& findings) {
    Sheet sheet;
    const auto lines = msgid_lines(text.bytes);
    std::size_t count = 0;
    const std::unique_ptr<struct po_message_iterator, decltype(&po_message_iterator_free)> messages(
        po_message_iterator(file, nullptr), po_message_iterator_free);
    while (auto* message = po_next_message(messages.get())) {
        if (po_message_is_obsolete(message) != 0) {
            continue;
        }
        auto row = row_of(message);
        row.where = {text.name, count < lines.size() ? lines[count] : 1};
        ++count;
        if (row.source.empty() && row.context.empty()) {
            sheet.language = header_field(message, "Language");
            sheet.from = header_field(message, "X-Source-Language");
        } else {
            keep_plural_forms(message, row, findings);
            add_row(std::move(row), sheet, findings);
        }
    }
    return sheet;
}

}  // namespace

std::string write_po(const Sheet& sheet) {
    Findings findings;
    const PoSession session("", findings);
    const PoFile file(po_file_create(), po_file_free);
    auto* end = po_message_iterator(file.get(), nullptr);
    po_message_insert(end, make_header(sheet));
    for (const auto& row : sheet.rows) {
        po_message_insert(end, make_message(row));
    }
    po_message_iterator_free(end);
    try {
        po_file_write(file.get(), session.path().c_str(), &PoSession::handler);
    } catch (const GaveUp&) {
        throw CannotRun("cannot write " + session.path(), "make sure that the disk has room");
    }
    return read_file(session.path()).value_or("");
}

Sheet read_po(const NamedBytes& text, Findings& findings) {
    const PoSession session(text.name, findings);
    write_file(session.path(), declared_as_utf8(text.bytes));
    try {
        const PoFile file(po_file_read(session.path().c_str(), &PoSession::handler), po_file_free);
        return file ? read_messages(file.get(), text, findings) : Sheet();
    } catch (const GaveUp&) {
        return {};
    }
}

}  // namespace xq::exchange
