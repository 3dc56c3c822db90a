// The journal lists the files. Under its first name their drafts are being written, and can be thrown away. Renaming it
// is the one step that decides: from then on every draft is whole, and only has to be put in place.
#include "pipeline/base/transaction.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <iomanip>
#include <limits>
#include <map>
#include <set>
#include <sstream>

#include "pipeline/base/drafts.hpp"
#include "pipeline/base/files.hpp"
#include "pipeline/base/hash.hpp"

namespace xq {
namespace {

namespace fs = std::filesystem;

constexpr const char* drafting_journal = ".xqpack-drafting";
constexpr const char* decided_journal = ".xqpack-decided";

struct JournalEntry {
    std::string name;
    bool removes = false;
    std::string before;  ///< The digest of a user's file; "" for the program's.
    int new_folders = 0;

    [[nodiscard]] fs::path target(const fs::path& folder) const {
        return removes ? folder / name : behind_links(folder / name);
    }
};

using Journal = std::vector<JournalEntry>;

fs::path draft_of(const fs::path& target) {
    return target.parent_path() / fmt::format("{}{}", draft_prefix, Hasher().add(target.filename().string()).digest());
}

std::string file_digest(const fs::path& path) {
    const auto bytes = read_file(path);
    return bytes ? Hasher().add(*bytes).digest() : "none";
}

std::string journal_text(const Journal& journal) {
    std::ostringstream text;
    for (const auto& entry : journal) {
        text << std::quoted(entry.name) << ' ' << entry.removes << ' ' << std::quoted(entry.before) << ' '
             << entry.new_folders << '\n';
    }
    return text.str();
}

// A journal may have come with somebody else's project, so it can name nothing outside the folder.
Journal read_journal(const fs::path& path) {
    std::istringstream text(read_file(path).value_or(""));
    Journal journal;
    JournalEntry entry;
    while (text >> std::quoted(entry.name) >> entry.removes >> std::quoted(entry.before) >> entry.new_folders) {
        const fs::path name(entry.name);
        if (name.is_relative() && std::count(name.begin(), name.end(), "..") == 0) {
            journal.push_back(entry);
        }
    }
    return journal;
}

JournalEntry plan_write(const fs::path& folder, const Write& write, Owner owner) {
    const auto path = folder / write.name;
    constexpr auto writable = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if (const auto status = fs::status(path);
        owner == Owner::user && fs::exists(status) &&
        ((status.permissions() & writable) == fs::perms::none || access(path.c_str(), W_OK) != 0)) {
        throw CannotRun(write.name + " is read-only, so nothing was written", "make it writable, and try again");
    }
    JournalEntry entry{write.name, !write.bytes, owner == Owner::user ? file_digest(path) : ""};
    for (auto parent = path.parent_path(); !fs::exists(parent); parent = parent.parent_path()) {
        ++entry.new_folders;
    }
    return entry;
}

void remove_empty_folders(const fs::path& folder, const fs::path& name, int most) {
    for (auto parent = name.parent_path(); most > 0 && !parent.empty(); parent = parent.parent_path(), --most) {
        rmdir((folder / parent).c_str());
    }
}

void sync_folders(const fs::path& folder, const Journal& journal) {
    std::set<fs::path> folders;
    for (const auto& entry : journal) {
        auto parent = entry.target(folder).parent_path();
        for (int up = 0; !entry.before.empty() && up <= entry.new_folders; ++up, parent = parent.parent_path()) {
            folders.insert(fs::exists(parent) ? parent : folder);
        }
    }
    std::ranges::for_each(folders, sync_to_disk);
}

void move_into_place(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    if (error) {
        cannot_write(to, error.message());
    }
}

void discard_drafts(const fs::path& folder, const Journal& journal) {
    for (const auto& entry : journal) {
        unlink(draft_of(entry.target(folder)).c_str());
        remove_empty_folders(folder, entry.name, entry.new_folders);
    }
    unlink((folder / drafting_journal).c_str());
}

void publish_drafts(const fs::path& folder, const Journal& journal) {
    std::vector<std::string> set_aside;
    for (const auto& entry : journal) {
        const auto target = entry.target(folder);
        const bool was_edited = !entry.before.empty() && entry.before != file_digest(target);
        if (entry.removes && !was_edited) {
            fs::remove(target);
            remove_empty_folders(folder, entry.name, std::numeric_limits<int>::max());
        } else if (const auto draft = draft_of(target); fs::exists(draft)) {
            move_into_place(draft,
                            was_edited ? set_aside.emplace_back(target.string() + ".unfinished") : target.string());
        }
    }
    sync_folders(folder, journal);
    fs::remove(folder / decided_journal);
    if (!set_aside.empty()) {
        throw CannotRun(fmt::format("a file was edited before xqpack had finished writing it. The edit stays, and "
                                    "what xqpack was writing is in {}",
                                    fmt::join(set_aside, ", ")),
                        "take from there what you need, remove it, and run the command again");
    }
}

}  // namespace

void write_together(const fs::path& folder, std::vector<Write> writes, Owner owner) {
    std::erase_if(writes, [&](const Write& write) { return write.bytes && holds(folder / write.name, *write.bytes); });
    if (writes.empty()) {
        return;
    }
    Journal journal;
    std::map<fs::path, const Write*> by_target;
    for (const auto& write : writes) {
        const auto target = journal.emplace_back(plan_write(folder, write, owner)).target(folder);
        const auto* twin = by_target.emplace(fs::weakly_canonical(target), &write).first->second;
        if (twin->bytes != write.bytes) {
            throw CannotRun(
                fmt::format("{} and {} are one file, and would get different texts", twin->name, write.name),
                "replace the link by a copy");
        }
    }
    const auto write_whole = [&](const fs::path& draft, const fs::path& target, std::string_view bytes) {
        write_draft(draft, target, bytes, owner);
        if (owner == Owner::user) {
            sync_to_disk(draft);
        }
    };
    try {
        write_whole(folder / drafting_journal, folder / drafting_journal, journal_text(journal));
        for (std::size_t i = 0; i < writes.size(); ++i) {
            if (const auto& bytes = writes[i].bytes) {
                const auto target = journal[i].target(folder);
                write_whole(draft_of(target), target, *bytes);
            }
        }
        sync_folders(folder, journal);
        move_into_place(folder / drafting_journal, folder / decided_journal);
    } catch (const CannotRun&) {
        discard_drafts(folder, journal);
        throw;
    }
    if (owner == Owner::user) {
        sync_to_disk(folder);
    }
    publish_drafts(folder, journal);
}

bool has_unfinished_writes(const fs::path& folder) {
    return fs::exists(folder / drafting_journal) || fs::exists(folder / decided_journal);
}

void finish_writes(const fs::path& folder) {
    if (fs::exists(folder / decided_journal)) {
        publish_drafts(folder, read_journal(folder / decided_journal));
    } else if (fs::exists(folder / drafting_journal)) {
        discard_drafts(folder, read_journal(folder / drafting_journal));
    }
}

}  // namespace xq
