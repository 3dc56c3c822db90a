#include "pipeline/snes/tiles/packing.hpp"

#include <lz4.h>
#include <lz4hc.h>

#include <memory>
#include <stdexcept>

#include "pipeline/base/bytes.hpp"

namespace xq::tiles {

std::string pack(std::string_view bytes, std::string_view before) {
    const int size = static_cast<int>(bytes.size());
    std::string block(LZ4_compressBound(size), '\0');
    // Clearing its tables takes longer than packing a small block.
    thread_local const std::unique_ptr<LZ4_streamHC_t, int (*)(LZ4_streamHC_t*)> stream(LZ4_createStreamHC(),
                                                                                        LZ4_freeStreamHC);
    const std::string joined = std::string(before).append(bytes);
    LZ4_resetStreamHC_fast(stream.get(), LZ4HC_CLEVEL_DEFAULT);
    if (!before.empty()) {
        LZ4_loadDictHC(stream.get(), joined.data(), static_cast<int>(before.size()));
    }
    block.resize(LZ4_compress_HC_continue(stream.get(), joined.data() + before.size(), block.data(), size,
                                          static_cast<int>(block.size())));
    std::string packed;
    put_u16(packed, size);
    put_u16(packed, static_cast<int>(block.size()));
    return packed + block;
}

std::string unpack(std::string_view& packed, std::string_view before) {
    constexpr std::size_t header_bytes = 4;
    std::string bytes(get_u16(packed, 0), '\0');
    const std::string_view block = packed.substr(header_bytes, get_u16(packed, 2));
    const int size = static_cast<int>(bytes.size());
    if (LZ4_decompress_safe_usingDict(block.data(), bytes.data(), static_cast<int>(block.size()), size, before.data(),
                                      static_cast<int>(before.size())) != size) {
        throw std::invalid_argument("a packed block is damaged");
    }
    packed.remove_prefix(header_bytes + block.size());
    return bytes;
}

}  // namespace xq::tiles
