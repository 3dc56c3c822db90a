#include <sys/stat.h>

#include <catch2/catch.hpp>

#include "pipeline/base/cache.hpp"
#include "pipeline/base/hash.hpp"
#include "pipeline/base/image.hpp"
#include "pipeline/base/memo.hpp"
#include "pipeline/base/process.hpp"

using namespace xq;

TEST_CASE("a folder is read in order, without leftovers, and refuses what is too large or no file") {
    const TempDir project;
    for (const auto* name : {"s/b.yaml", "s/a/z.yaml", "s/.#b.yaml", "s/b.yaml~", "s/notes.txt"}) {
        write_file(project.path() / name, "x");
    }
    write_file(project.path() / "s/huge.yaml", std::string(max_file_bytes + 1, 'x'));
    mkfifo((project.path() / "s/pipe.yaml").c_str(), 0600);
    Findings findings;
    CHECK(read_folder(project.path(), "s", {".yaml"}, findings) == Files{{"s/a/z.yaml", "x"}, {"s/b.yaml", "x"}});
    findings.sort();
    REQUIRE(findings.list().size() == 2);
    CHECK(findings.list()[0].kind == "limit");
    CHECK(findings.list()[1].kind == "unreadable");
}

TEST_CASE("a write that fails leaves nothing behind") {
    const TempDir folder;
    write_file(folder.path() / "taken/inner", "x");
    CHECK_THROWS_AS(write_file(folder.path() / "taken", "y"), CannotRun);
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a cache reads what it lacks from a borrowed folder, and leaves that as it is") {
    const TempDir own;
    const TempDir other;
    Cache lender(other.path());
    lender.put("key", "theirs");
    lender.put("unused", "theirs");
    Cache cache(own.path(), other.path());
    CHECK(cache.get("key") == "theirs");
    cache.put("key", "ours");
    cache.drop_unused();
    CHECK(cache.get("key") == "ours");
    CHECK(lender.get("key") == "theirs");
    CHECK(lender.get("unused") == "theirs");
}

TEST_CASE("an entry with another stamp counts as absent, and is replaced") {
    const TempDir folder;
    Cache cache(folder.path());
    cache.put("key", "first", "one");
    CHECK(cache.get("key", "one") == "first");
    CHECK_FALSE(cache.get("key", "two"));
    CHECK_FALSE(cache.get("key", std::string(100, 'x')));
    cache.put("key", "second", "two");
    CHECK(cache.get("key", "two") == "second");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a memo keeps the results that were asked for, under its stamp") {
    const TempDir folder;
    Cache cache(folder.path());
    const auto made_anew = [&](const std::string& stamp, const std::string& letters) {
        Memo memo(cache, "key", stamp);
        std::string made;
        for (const char letter : letters) {
            const auto make = [&] {
                made += letter;
                return std::string(2, letter);
            };
            CHECK(recall(&memo, {&letter, 1}, make) == std::string(2, letter));
        }
        memo.save();
        return made;
    };
    CHECK(made_anew("one", "abca") == "abc");
    CHECK(made_anew("one", "bcd") == "d");
    CHECK(made_anew("one", "abd") == "a");
    CHECK(made_anew("two", "abd") == "abd");
}

TEST_CASE("a damaged cache entry counts as absent") {
    const TempDir folder;
    Cache cache(folder.path());
    cache.put("key", "value");
    CHECK(cache.get("key") == "value");
    const auto entry = std::filesystem::directory_iterator(folder.path())->path();
    write_file(entry, "V" + read_file(entry)->substr(1));
    CHECK_FALSE(cache.get("key"));
}

TEST_CASE("a digest tells where its parts divide") {
    CHECK(Hasher().add("ab").add("c").digest() != Hasher().add("a").add("bc").digest());
    CHECK(sha256("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST_CASE("a program's arguments reach it as text") {
    const auto result = run_process({"printf", "%s", "$(echo no); `x` 馬"});
    CHECK(result.out == "$(echo no); `x` 馬");
    CHECK_THROWS_AS(run_process({"no-such-program-anywhere"}), CannotRun);
}

TEST_CASE("a picture survives PNG, and a cut one says why not") {
    Image image(3, 2, {1, 2, 3, 255});
    image.at(2, 1) = {200, 100, 50, 7};
    const auto png = encode_png(image);
    std::string error;
    CHECK((decode_png(png, error) == image));
    CHECK_FALSE(decode_png(png.substr(0, png.size() / 2), error));
    CHECK_FALSE(error.empty());
}
