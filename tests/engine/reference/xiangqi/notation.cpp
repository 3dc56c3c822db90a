#include "tests/engine/reference/xiangqi/helpers.hpp"
#include "tests/support/xiangqi/public_data.hpp"
#include "tests/support/xiangqi/random_games.hpp"

namespace xq::test {
namespace {

using namespace xqref;

void require_round_trips(const Position& position) {
    INFO(position.fen());
    std::string written;
    std::string expected;
    for (const Move move : position.legal_moves()) {
        for (const Notation notation : {Notation::iccs, Notation::wxf, Notation::chinese}) {
            written += reading(position, write_move(position, move, notation));
            expected += to_iccs(move);
        }
    }
    REQUIRE(written == expected);
}

}  // namespace

TEST_CASE("the public master games are read and written in every notation") {
    for (const MasterGame& record : master_games()) {
        Judge game;
        for (std::size_t ply = 0; ply < record.iccs.size(); ++ply) {
            INFO(record.id << " ply " << ply);
            const Move move = from_iccs(record.iccs[ply]).value();
            CHECK(write_move(game.position(), move, Notation::wxf) == record.wxf[ply]);
            CHECK(write_move(game.position(), move, Notation::chinese) == record.chinese[ply]);
            CHECK(reading(game.position(), record.wxf[ply]) == record.iccs[ply]);
            CHECK(reading(game.position(), record.chinese[ply]) == record.iccs[ply]);
            game.play(move);
        }
        CHECK(game.position() == Position::from_fen(record.final_fen));
        CHECK(game.verdict().has_value() == record.mate);
    }
}

TEST_CASE("every legal move round-trips in every notation") {
    for (int seed = 0; seed < 8; ++seed) {
        for (const Position& position : positions_of(random_game(seed))) {
            require_round_trips(position);
        }
    }
}

TEST_CASE("moves round-trip however five soldiers are stacked") {
    Random random(1);
    for (int trial = 0; trial < 400; ++trial) {
        const Side side = trial % 2 == 0 ? Side::red : Side::black;
        Board board = Position::from_fen("3k5/9/9/9/9/9/9/9/9/4K4 w").board();
        for (int soldier = 0; soldier < 5; ++soldier) {
            const int rank = 5 + random.below(5);
            board[make_square(random.below(2), side == Side::red ? rank : 9 - rank)] = make_piece(side, Kind::soldier);
        }
        require_round_trips(Position(board, side));
    }
}

TEST_CASE("tandem pieces are written by their place") {
    const auto [fen, move, wxf, chinese] = GENERATE(table<const char*, const char*, const char*, const char*>({
        {"3k5/9/9/9/9/1C7/9/1C7/9/4K4 w", "b4e4", "C+=5", "前炮平五"},
        {"3k5/r8/9/r8/9/9/9/9/9/4K4 b", "a8a7", "R-+1", "後車進１"},
        {"3k5/9/9/9/9/9/9/3A5/9/3AK4 w", "d2e1", "A6-5", "仕六退五"},
        {"3k5/9/2P6/2P6/2P6/9/9/9/9/4K4 w", "c6b6", "27=8", "中兵平八"},
        {"3k5/2P6/2P6/2P6/2P6/9/9/9/9/4K4 w", "c6b6", "37=8", "三兵平八"},
        {"3k5/9/9/2P3P2/2P3P2/9/9/9/9/4K4 w", "c5b5", "27=8", "後七平八"},
    }));
    const Position position = Position::from_fen(fen);
    CHECK(write_move(position, from_iccs(move).value(), Notation::wxf) == wxf);
    CHECK(write_move(position, from_iccs(move).value(), Notation::chinese) == chinese);
}

TEST_CASE("a move is read as people type it") {
    for (const char* text : {"h2e2", "H2-E2", " h2 e2 ", "ｈ２ｅ２", "C2.5", "C2=5", "c2=5", "Ｃ２＝５", "炮二平五",
                             "砲二平五", "包2平5", "炮２平５!?", "炮 二 平 五"}) {
        CHECK(reading(Position(), text) == "h2e2");
    }
    for (const char* text : {"H2+3", "N2+3", "馬二進三", "马二进三", "傌二進三"}) {
        CHECK(reading(Position(), text) == "h0g2");
    }
    for (const char* text : {"C-=5", "-C.5", "後炮平五", "后炮平五", "後炮八平五"}) {
        CHECK(reading(Position::from_fen("3k5/9/9/9/9/1C7/9/1C7/9/4K4 w"), text) == "b2e2");
    }
    for (const char* text : {"27.8", "後七平八", "後兵七平八", "四兵平八"}) {
        CHECK(reading(Position::from_fen("3k5/9/9/2P3P2/2P3P2/9/9/9/9/4K4 w"), text) == "c5b5");
    }
}

TEST_CASE("a move is read as WinBoard writes it") {
    CHECK(played(start_fen, "Che2 Hg7 Hg2 Rh9 c4 g5 Cxe6 Nxe6 c5 cxc5").position() ==
          played(start_fen, "h2e2 h9g7 h0g2 i9h9 c3c4 g6g5 e2e6 g7e6 c4c5 c6c5").position());
    const Position tandem = Position::from_fen("3k5/9/9/9/2Pn5/1C7/9/1C7/9/4K4 w");
    CHECK(reading(tandem, "C4d4") == "b4d4");
    CHECK(reading(tandem, "Cd2+") == "b2d2");
    CHECK(reading(tandem, "cxd5") == "c5d5");
    CHECK_THAT(reading(tandem, "Cb3"), Catch::Contains("is ambiguous"));
    CHECK_THAT(reading(tandem, "Ra1"), Catch::StartsWith("no_piece"));
    CHECK_THAT(reading(Position(), "Hf1"), Catch::StartsWith("horse_leg_blocked"));
}

TEST_CASE("a move with ranks from 1 to 10 is refused for that") {
    for (const char* text : {"h3e3", "H3-E3", "Che3"}) {
        CHECK_THAT(reading(Position(), text), Catch::Contains("ranks from 1 to 10") && Catch::EndsWith("h2e2."));
    }
    for (const char* text : {"h10g8", "H10-G8", "Nhg8"}) {
        CHECK_THAT(reading(played(start_fen, "h2e2").position(), text), Catch::EndsWith("that move is h9g7."));
    }
    CHECK_THAT(reading(Position(), "a0a5"), !Catch::Contains("ranks"));
}

TEST_CASE("a move that fits no piece, or two, names the cause") {
    const Position tandem = Position::from_fen("3k5/9/9/9/9/1C7/9/1C7/9/4K4 w");
    CHECK(reading(tandem, "C8=5") ==
          "bad_move: \"C8=5\" is ambiguous: it fits 2 cannons. Write C+=5 (b4e4) or C-=5 (b2e2).");
    CHECK_THAT(reading(tandem, "炮八平五"), Catch::Contains("前炮平五 (b4e4) or 後炮平五 (b2e2)"));
    CHECK(reading(tandem, "C8+3") == "b4b7");
    CHECK(reading(Position(), "C3=5") == "no_piece: \"C3=5\" names no piece: Red has no cannon on file 3.");
    CHECK_THAT(reading(Position(), "前炮平五"), Catch::Contains("Red has no front cannon"));
    CHECK_THAT(reading(Position(), "車一退一"), Catch::Contains("would leave the board"));
    CHECK_THAT(reading(Position(), "馬二進四"), Catch::StartsWith("horse_leg_blocked"));
    CHECK_THAT(reading(Position(), "\x1B[2J" + std::string(999, 'x')), Catch::StartsWith("bad_move: \"\uFFFD[2Jxx"));
}

}  // namespace xq::test
