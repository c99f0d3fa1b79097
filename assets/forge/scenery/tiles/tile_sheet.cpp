#include "assets/forge/scenery/tiles/tile_sheet.hpp"

#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "assets/forge/scenery/tsx.hpp"
#include "engine/platform/png.hpp"

namespace scenery {

namespace {

std::string class_attribute(Footing footing) {
    constexpr std::array names{"", "wall", "water", "lava", "pit", "bridge"};
    return footing == Footing::floor ? "" : fmt::format(" type=\"{}\"", names.at(static_cast<int>(footing)));
}

std::string label_element(std::string_view label, const Image& image) {
    return fmt::format("  <properties>\n   <property name=\"stamp\" value=\"{} {}x{}\"/>\n  </properties>\n",
                       label, image.width() / tile_size, image.height() / tile_size);
}

}  // namespace

std::vector<int> TileSheet::ids_under(const Image& image, int first) {
    std::vector<int> ids;
    for (int row = 0; row < image.height() / tile_size; ++row) {
        for (int column = 0; column < image.width() / tile_size; ++column) {
            ids.push_back(first + row * columns + column);
        }
    }
    return ids;
}

int TileSheet::place(const Image& image, Footing footing) {
    for (int first = 0; first < columns * (most_rows - image.height() / tile_size); ++first) {
        if (first % columns + image.width() / tile_size > columns) continue;
        const std::vector<int> ids = ids_under(image, first);
        if (std::ranges::any_of(ids, [&](int id) { return tiles_.contains(id); })) continue;
        for (const int id : ids) tiles_[id].footing = footing;
        paste(image_, image, Point{first % columns, first / columns} * tile_size);
        return first;
    }
    throw std::length_error("the tile sheet is full");
}

void TileSheet::stamp(std::string_view label, const Image& image, Footing footing) {
    tiles_[place(image, footing)].elements = label_element(label, image);
}

void TileSheet::animated_stamp(std::string_view label, const Frames& frames, int frame_ms, Footing footing) {
    std::vector<int> firsts;
    for (const Image& frame : frames) firsts.push_back(place(frame, footing));
    tiles_[firsts.front()].elements = label_element(label, frames.front());
    for (const int offset : ids_under(frames.front(), 0)) {
        std::vector<int> ids = firsts;
        for (int& id : ids) id += offset;
        tiles_[ids.front()].elements += animation_element(ids, frame_ms);
    }
}

void TileSheet::terrain(std::string_view label, const TerrainPainter& painter, Footing footing) {
    constexpr int block_columns = 8;
    const std::vector<Neighbours> cells = terrain_cells();
    const int count = static_cast<int>(cells.size());
    Image block(block_columns * tile_size, (count + block_columns - 1) / block_columns * tile_size);
    for (int index = 0; index < count; ++index) {
        paste(block, painter(cells[index], index),
              Point{index % block_columns, index / block_columns} * tile_size);
    }
    const std::vector<int> ids = ids_under(block, place(block, footing));
    terrains_ += fmt::format(
        "  <wangset name=\"{0}\" type=\"mixed\" tile=\"{1}\">\n"
        "   <wangcolor name=\"{0}\" color=\"#ff9a2e\" tile=\"{1}\" probability=\"1\"/>\n",
        label, ids.front());
    // The lone cell, which comes first, has no Wang id: it would be all zeros.
    for (int index = 1; index < count; ++index) {
        std::array<int, 8> wang_id{};
        for (int direction = 0; direction < 8; ++direction) wang_id[direction] = cells[index].has(direction);
        terrains_ +=
            fmt::format("   <wangtile tileid=\"{}\" wangid=\"{}\"/>\n", ids[index], fmt::join(wang_id, ","));
    }
    terrains_ += "  </wangset>\n";
}

void TileSheet::write(const std::filesystem::path& folder, std::string_view name) const {
    const int rows = tiles_.rbegin()->first / columns + 1;
    const Image used = crop(image_, {0, 0, image_.width(), rows * tile_size});
    platform::save_png(used, folder / fmt::format("{}.png", name));

    std::string elements = fmt::format(" <image source=\"{}.png\" width=\"{}\" height=\"{}\"/>\n", name,
                                       used.width(), used.height());
    for (const auto& [id, tile] : tiles_) {
        const std::string attributes = fmt::format("id=\"{}\"{}", id, class_attribute(tile.footing));
        if (!tile.elements.empty()) {
            elements += fmt::format(" <tile {}>\n{} </tile>\n", attributes, tile.elements);
        } else if (tile.footing != Footing::floor) {
            elements += fmt::format(" <tile {}/>\n", attributes);
        }
    }
    write_tsx(folder, name,
              fmt::format(R"(tilewidth="{0}" tileheight="{0}" tilecount="{1}" columns="{2}")", tile_size,
                          rows * columns, columns),
              fmt::format("{} <wangsets>\n{} </wangsets>\n", elements, terrains_));
}

}  // namespace scenery
