#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidcheck.h>
#include <zlib.h>
#include <zstd.h>

#include "tests/unit/formats/map_fixture.hpp"

namespace formats {
namespace {

using EncodingsTest = MapFixture;
using Cells = std::vector<std::uint32_t>;

std::string to_base64(std::string_view bytes) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const auto byte = [&](std::size_t at) { return at < bytes.size() ? std::uint8_t(bytes[at]) : 0; };
        text += letters[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::string to_packed(const Cells& cells, std::string_view compression) {
    std::string bytes;
    for (const std::uint32_t cell : cells) {
        for (const int shift : {0, 8, 16, 24}) bytes += static_cast<char>(cell >> shift);
    }
    if (compression.empty()) return to_base64(bytes);

    std::string packed(2 * bytes.size() + 100, '\0');
    if (compression == "zstd") {
        packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    } else {
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                        .avail_in = static_cast<uInt>(bytes.size()),
                        .next_out = reinterpret_cast<Bytef*>(packed.data()),
                        .avail_out = static_cast<uInt>(packed.size())};
        deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (compression == "gzip" ? 16 : 0), 8, 0);
        deflate(&stream, Z_FINISH);
        packed.resize(stream.total_out);
        deflateEnd(&stream);
    }
    return to_base64(packed);
}

struct Saving {
    std::string encoding;
    std::string compression;
};

std::string as_tmx(Area area, bool infinite, const Cells& cells, const Saving& saving) {
    std::string data = saving.encoding == "base64" ? "\r\n  " + to_packed(cells, saving.compression) + "\r\n"
                       : saving.encoding == "csv"
                           ? fmt::format("\r\n{}\r\n", fmt::join(cells, ",\r\n"))
                           : fmt::format("<tile gid='{}'/>", fmt::join(cells, "'/><tile gid='"));
    const std::string size = fmt::format("width='{}' height='{}'", area.width, area.height);
    if (infinite) data = fmt::format("<chunk x='{}' y='{}' {}>{}</chunk>", area.x, area.y, size, data);
    return fmt::format(
        "<map orientation='orthogonal' tilewidth='2' tileheight='2' {0} infinite='{1:d}'>"
        "<tileset firstgid='1' source='set.tsj'/>"
        "<layer {0}><data encoding='{2}' compression='{3}'>{4}</data></layer></map>",
        size, infinite, saving.encoding, saving.compression, data);
}

std::string as_tmj(Area area, bool infinite, const Cells& cells, const Saving& saving) {
    const std::string size = fmt::format(R"("width":{},"height":{})", area.width, area.height);
    std::string data = saving.encoding == "base64"
                           ? fmt::format(R"("data":"{}")", to_packed(cells, saving.compression))
                           : fmt::format(R"("data":[{}])", fmt::join(cells, ", "));
    if (infinite) data = fmt::format(R"("chunks":[{{"x":{},"y":{},{},{}}}])", area.x, area.y, size, data);
    return fmt::format(R"({{"orientation":"orthogonal","tilewidth":2,"tileheight":2,{0},"infinite":{1},
        "tilesets":[{{"firstgid":1,"source":"set.tsj"}}],
        "layers":[{{"type":"tilelayer",{0},"encoding":"{2}","compression":"{3}",{4}}}]}})",
                       size, infinite, saving.encoding, saving.compression, data);
}

constexpr std::string_view wide_tileset =
    R"({"tilewidth":2,"tileheight":2,"tilecount":999,"image":"tiles.png"})";

TEST_F(EncodingsTest, EveryEncodingGivesTheSameCells) {
    scratch.write("set.tsj", wide_tileset);
    EXPECT_TRUE(rc::check([&](bool infinite) {
        const auto pick = [](int low, int end) { return *rc::gen::resize(100, rc::gen::inRange(low, end)); };
        const Area area{infinite ? pick(-40, 40) : 0, infinite ? pick(-40, 40) : 0, pick(1, 9), pick(1, 9)};
        Cells cells(area.width * area.height);
        for (std::uint32_t& cell : cells) {
            cell = pick(0, 4) == 0 ? 0 : pick(1, 1000) | static_cast<std::uint32_t>(pick(0, 8)) << 29;
        }

        for (const Saving& saving : std::vector<Saving>{
                 {""}, {"csv"}, {"base64"}, {"base64", "zlib"}, {"base64", "gzip"}, {"base64", "zstd"}}) {
            for (const auto as_text : {as_tmx, as_tmj}) {
                const TiledMap map =
                    read_tiled_map(scratch.write("map", as_text(area, infinite, cells, saving)));
                const auto& tiles = std::get<TileLayer>(map.layers.at(0).content);
                Cells read;
                for (int index = 0; index < std::ssize(cells); ++index) {
                    read.push_back(tiles.at(area.x + index % area.width, area.y + index / area.width).bits);
                }
                RC_ASSERT(read == cells);
                RC_ASSERT(map.area == tiles.area);
            }
        }
    }));
}

TEST_F(EncodingsTest, DataMayNotUnpackPastItsLayer) {
    scratch.write("set.tsj", wide_tileset);
    for (const char* compression : {"zlib", "gzip", "zstd"}) {
        const std::string text = as_tmx({0, 0, 2, 2}, false, Cells(100'000), {"base64", compression});
        EXPECT_REFUSED(read_tiled_map(scratch.write("map", text)), "holds more than 4 tiles");
    }
}

TEST_F(EncodingsTest, ADamagedMapIsReadOrRefusedAndNothingElse) {
    scratch.write("set.tsj", wide_tileset);
    int refused = 0;
    for (const auto as_text : {as_tmx, as_tmj}) {
        const std::string whole = as_text({-16, 0, 2, 2}, true, {1, 2, 0, 4}, {"base64", "zlib"});
        for (std::size_t at = 0; at < whole.size(); ++at) {
            std::string damaged = whole;
            damaged[at] = "9-\"{[<"[at % 6];
            refused +=
                error_of([&] { return read_tiled_map(scratch.write("map", damaged)); }) != "(no error)";
        }
    }
    EXPECT_GT(refused, 300);
}

}  // namespace
}  // namespace formats
