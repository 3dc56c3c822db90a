#include <fmt/core.h>
#include <gettext-po.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <mutex>

#include "pipeline/base/unicode.hpp"
#include "pipeline/translate/exchange/sheet.hpp"

namespace xq::exchange {
namespace {

using PoFile = std::unique_ptr<po_file, decltype(&po_file_free)>;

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

po_message_t make_header(std::string language) {
    std::ranges::replace(language, '-', '_');
    auto* message = po_message_create();
    po_message_set_msgid(message, "");
    // No date, so that the same content gives the same bytes.
    po_message_set_msgstr(message, fmt::format("Project-Id-Version: Xiangqi Pack\nPO-Revision-Date: \n"
                                               "Last-Translator: \nLanguage-Team: \nLanguage: {}\nMIME-Version: 1.0\n"
                                               "Content-Type: text/plain; charset=UTF-8\n"
                                               "Content-Transfer-Encoding: 8bit\nX-Source-Language: zh_Hant\n",
                                               language)
                                       .c_str());
    return message;
}

po_message_t make_message(const Row& row) {
    auto* message = po_message_create();
    po_message_set_msgid(message, row.source.c_str());
    po_message_set_msgstr(message, row.translation.c_str());
    po_message_set_msgctxt(message, row.context.empty() ? nullptr : row.context.c_str());
    po_message_set_extracted_comments(message, workbench::to_lines(row.briefing).c_str());
    po_message_add_filepos(message, row.where.file.c_str(), row.where.line);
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
    return text != nullptr ? to_nfc(to_utf8(to_utf32(text))) : "";
}

Sheet read_messages(po_file_t file, const NamedBytes& text) {
    Sheet sheet;
    const auto lines = msgid_lines(text.bytes);
    std::size_t count = 0;
    const std::unique_ptr<struct po_message_iterator, decltype(&po_message_iterator_free)> messages(
        po_message_iterator(file, nullptr), po_message_iterator_free);
    while (auto* message = po_next_message(messages.get())) {
        if (po_message_is_obsolete(message) != 0) {
            continue;
        }
        Row row{text_of(po_message_msgid(message)), text_of(po_message_msgctxt(message)),
                text_of(po_message_msgstr(message)), po_message_is_fuzzy(message) != 0,
                text_of(po_message_prev_msgid(message))};
        row.where = {text.name, count < lines.size() ? lines[count] : 1};
        ++count;
        if (!row.source.empty()) {
            sheet.rows.push_back(std::move(row));
        } else if (char* language = po_header_field(row.translation.c_str(), "Language")) {
            sheet.language = trim(language);
            std::free(language);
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
    po_message_insert(end, make_header(sheet.language));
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
        return file ? read_messages(file.get(), text) : Sheet();
    } catch (const GaveUp&) {
        return {};
    }
}

}  // namespace xq::exchange
