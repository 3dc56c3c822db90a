// Positions from self-play on which both twins are measured, from openings to endings.
#pragma once

#include <array>
#include <string_view>

namespace xq::test {

inline constexpr std::array<std::string_view, 16> bench_fens{
    "2bak3r/4a4/4bccrn/6R2/p1pnp2Cp/6P2/P1P1P3P/N2CB1N2/4A4/4KABR1 w",
    "rnbakab2/8r/4c4/pcp1p3p/6p2/2PN4P/P3P1n2/2C3NC1/4R4/2BAKAB1R b",
    "2b1kab2/2C1aR3/4rcn2/4n1R2/2P1p1P1p/8c/P3P4/4BC2N/3NA2r1/3AK1B2 b",
    "2bak4/2C1an1Cr/4bc3/p3n3p/2p1N1p2/P5P2/2P1P3P/4B4/3c1N3/2BAKA1R1 b",
    "1rbakar2/9/9/pc2p1c1p/2bn5/3N5/P3P1p1P/4B1N2/3C5/1RBAKA1R1 b",
    "2baka1R1/8C/2n1b3c/2N3n2/p3p1p1p/2P6/P3P1P1P/9/4Ar3/2BAK1BN1 w",
    "2bak4/4a4/4b4/r8/4P1p1p/2pn5/3r2P1P/1R2B4/4AN1R1/2B1KA3 w",
    "3ak1b2/4a4/2R1c1n2/p3p4/2p3r1p/5N3/r3P3P/B3C4/4A4/R3KAB2 w",
    "2b1ka3/4a4/7N1/3P5/p3PNb2/2r6/PR6P/9/3cAc3/3AK4 b",
    "2bakr3/4a2C1/9/6p2/8R/5nB2/2P1p1Pc1/9/3NA4/3AK1B2 b",
    "1Cbak1b2/4a4/9/2pN5/4PP3/3n5/7p1/9/4A4/2B1KAB1c b",
    "3ak4/4a4/9/9/1R2P1n2/2R6/Pc7/6r1p/4Ap3/2BK1A3 b",
    "2bak4/4aC3/4b4/9/9/1R3N3/2r6/4B4/3r5/3AKAB2 b",
    "4kar2/4a4/2R5b/9/9/9/9/4B4/4A2C1/4KAB1c b",
    "2c1kaR2/3Pa4/9/9/9/9/9/9/2r1A4/3AK4 b",
    "4k4/9/4b4/4p4/2n6/2C2R3/4c4/4r4/4N4/3AKA3 w",
};

/// The nodes that a new player spends on them at the hard level. Only a change of play may change it.
inline constexpr int node_signature = 79860;

}  // namespace xq::test
