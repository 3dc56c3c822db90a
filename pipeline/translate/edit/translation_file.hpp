// Edits one file of a language's dictionary. Every byte outside the changed values stays as it is.
#pragma once

#include <functional>
#include <list>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "pipeline/translate/edit/splice.hpp"

namespace xq::edit {

/// A text within an entry: {"text" | "short" | "was" | "gender"}, or a group and a name: {"contexts", NAME}.
using Field = std::vector<std::string>;

/// An entry with the lines above it.
struct Block {
    std::string lead;  ///< Comments and empty lines.
    std::string body;
    yaml::Entry entry;

    [[nodiscard]] std::string source() const;
    /// Whether anyone has written anything here: a text or a comment.
    [[nodiscard]] bool holds_work() const;
};

class TranslationFile {
public:
    /// Throws Refused unless the file is valid YAML, and a map or empty.
    explicit TranslationFile(const NamedBytes& file);
    TranslationFile(const TranslationFile&) = delete;
    TranslationFile& operator=(const TranslationFile&) = delete;

    [[nodiscard]] const std::string& name() const { return file_.name; }
    [[nodiscard]] bool is_edited() const { return edited_; }
    [[nodiscard]] const yaml::Node& as_read() const { return file_.root; }
    [[nodiscard]] std::vector<std::string> sources() const;
    [[nodiscard]] bool has(const std::string& source) const;
    /// The entry must exist.
    [[nodiscard]] const Block& block(const std::string& source) const { return *places_.at(source); }
    /// Whether the entry, which must exist, has no value.
    [[nodiscard]] bool is_blank(const std::string& source) const;
    /// "" if there is no such text.
    [[nodiscard]] std::string get(const std::string& source, const Field& field) const;

    /// Adds an entry without a translation, as `insert` does.
    void add(const std::string& source, const std::string& remarks, const std::optional<std::string>& after = {});
    /// Puts an entry behind the entry `after`: first for "", and last if there is no such entry.
    void insert(Block block, const std::optional<std::string>& after = {});
    /// Removes an entry. A comment goes with it, unless it heads the file or several entries.
    Block take(const std::string& source);

    // The entry must exist.
    /// Rewrites the "#." lines above the entry, if it has any. Those are ours, and all other comments the user's.
    void refresh_remarks(const std::string& source, const std::string& remarks);
    void rename(const std::string& source, const std::string& new_source);
    void set(const std::string& source, const Field& field, const std::string& text);
    void clear(const std::string& source, const Field& field);

    /// The file as it now stands. Throws Refused if it would not read back as meant.
    [[nodiscard]] std::string bytes() const;

private:
    using Splice = std::function<std::string(const Splicer& splicer, const yaml::Node& root)>;

    void split_into_blocks();
    void apply(Block& block, const Splice& splice);

    TextFile file_;
    std::string head_;
    std::list<Block> blocks_;
    std::unordered_map<std::string, std::list<Block>::iterator> places_;  ///< By source.
    std::string tail_;
    int indent_ = 0;
    bool lacks_last_line_end_ = false;
    bool edited_ = false;
};

}  // namespace xq::edit
