#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <zstd.h>
#define ZLIB_CONST
#include <zlib.h>

#include "engine/formats/base64.hpp"
#include "engine/formats/tiled/reading.hpp"

namespace formats::tiled {
namespace {

using Bytes = std::vector<std::uint8_t>;

// Both unpack into a buffer of the size that the layer needs, so a small file cannot grow without end.

bool unpack_deflate(const Bytes& packed, Bytes& bytes) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(bytes.size())};
    const bool ended =
        inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    return ended;
}

bool unpack_zstd(const Bytes& packed, Bytes& bytes) {
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(size)) return false;
    bytes.resize(size);
    return true;
}

enum class Encoding { csv, base64, zlib, gzip, zstd };

Encoding read_encoding(const Node& layer) {
    if (layer.text_or("encoding").empty() || layer["encoding"].choice({"csv", "base64"}) == 0)
        return Encoding::csv;
    if (layer.text_or("compression").empty()) return Encoding::base64;
    constexpr std::array compressions{Encoding::zlib, Encoding::gzip, Encoding::zstd};
    return compressions.at(layer["compression"].choice({"zlib", "gzip", "zstd"}));
}

std::vector<Gid> decode_binary(const Node& data, Encoding encoding, std::size_t count) {
    const std::optional<std::string> decoded = from_base64(data.text(), Base64::standard);
    if (!decoded) data.fail("the tile data is not valid base64");
    Bytes bytes(decoded->begin(), decoded->end());
    if (encoding != Encoding::base64) {
        const Bytes packed = std::exchange(bytes, Bytes(4 * count));
        if (!(encoding == Encoding::zstd ? unpack_zstd(packed, bytes) : unpack_deflate(packed, bytes))) {
            data.fail(fmt::format("the compressed tile data is damaged, or holds more than {} tiles", count));
        }
    }
    if (bytes.size() % 4 != 0) data.fail("the tile data ends in the middle of a tile");

    std::vector<Gid> cells(bytes.size() / 4);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        cells[index / 4].bits |= std::uint32_t{bytes[index]} << (8 * (index % 4));
    }
    return cells;
}

std::vector<Gid> decode_csv(const Node& data) {
    if (data.kind == Node::Kind::list) data.fail("the tile data must hold only numbers");
    std::vector<Gid> cells;
    for (std::string_view rest = trimmed(data.text()); !rest.empty();) {
        const std::string_view field = rest.substr(0, rest.find(','));
        const auto bits = parse_number<std::uint32_t>(field);
        if (!bits) data.fail(excerpt(trimmed(field)) + " in the tile data is not a tile's number");
        cells.push_back({*bits});
        rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    }
    return cells;
}

/// A whole finite layer, or one chunk of an infinite one.
TileLayer read_block(const Node& block, Encoding encoding, Budget& budget) {
    constexpr int far = limits::chunk_distance;
    const Area area{block.integer_or("x", 0, -far, far), block.integer_or("y", 0, -far, far),
                    block["width"].integer(1, limits::map_side),
                    block["height"].integer(1, limits::map_side)};
    const auto count = static_cast<std::size_t>(area.width * area.height);
    budget.spend(count, block);

    const Node& data = block["data"];
    std::vector<Gid> cells =
        encoding == Encoding::csv ? decode_csv(data) : decode_binary(data, encoding, count);
    if (cells.size() != count) {
        data.fail(fmt::format("the tile data holds {} tiles, but {} x {} needs {}", cells.size(), area.width,
                              area.height, count));
    }
    return {area, std::move(cells)};
}

void for_each_painted_cell(const std::vector<TileLayer>& chunks, const auto& visit) {
    for (const TileLayer& chunk : chunks) {
        for (int index = 0; index < std::ssize(chunk.cells); ++index) {
            if (chunk.cells[index].empty()) continue;
            visit(chunk.area.x + index % chunk.area.width, chunk.area.y + index / chunk.area.width,
                  chunk.cells[index]);
        }
    }
}

TileLayer join_chunks(const std::vector<TileLayer>& chunks, const Node& layer, Budget& budget) {
    // Whatever size of chunk it saves, Tiled measures a layer in painted squares of 16.
    constexpr int square = 16;
    Area area;
    for_each_painted_cell(chunks, [&](int x, int y, Gid) {
        area = widened(area, {x & -square, y & -square, square, square}, layer);
    });
    const auto count = static_cast<std::size_t>(area.width * area.height);
    budget.spend(count, layer);

    TileLayer joined{area, std::vector<Gid>(count)};
    for_each_painted_cell(
        chunks, [&](int x, int y, Gid gid) { joined.cells[(y - area.y) * area.width + x - area.x] = gid; });
    return joined;
}

}  // namespace

TileLayer read_tile_layer(const Node& layer, bool infinite, Reading& reading) {
    const Encoding encoding = read_encoding(layer);
    if (!infinite) {
        if (layer.find("chunks")) layer.fail("this layer is saved in chunks, but the map is not infinite");
        return read_block(layer, encoding, reading.cells);
    }

    std::vector<TileLayer> chunks;
    for (const Node& chunk : layer.list("chunks")) {
        chunks.push_back(read_block(chunk, encoding, reading.chunk_cells));
    }
    if (!trimmed(layer.text_or("data")).empty()) {
        chunks.push_back(read_block(layer, encoding, reading.chunk_cells));
    }
    return join_chunks(chunks, layer, reading.cells);
}

Area widened(Area area, Area other, const Node& where) {
    if (area.empty()) return other;
    if (other.empty()) return area;
    const Area both = area.joined(other);
    if (std::max(both.width, both.height) > limits::map_side) {
        where.fail(fmt::format("the painted tiles spread over {} x {}; the limit is {} each way", both.width,
                               both.height, limits::map_side));
    }
    return both;
}

}  // namespace formats::tiled
