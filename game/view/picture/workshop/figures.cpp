#include "game/view/picture/workshop/figures.hpp"

#include <algorithm>

#include "engine/formats/words.hpp"
#include "game/view/picture/colors.hpp"
#include "game/view/picture/puzzles/room_marks.hpp"

namespace view::workshop {

using namespace content::workshop;

gfx::Image thumbnail_of(const Art& art, const Kind& kind, gfx::Point size, gfx::Color ground) {
    gfx::Image picture{size.x, size.y, ground};
    const std::string sprite = kind.top.contains("sprite") ? word_in(kind.top, "sprite") : "skeleton";
    if (std::ranges::count(sheets_for_monsters(art), sprite) == 0) return picture;
    const std::string color = word_in(kind.top, "tint");
    const std::optional<std::uint64_t> tint =
        formats::parse_unsigned(color.substr(color.starts_with('#') ? 1 : 0), 16);
    const auto load = [&](const std::filesystem::path& file) {
        gfx::Image image = art.load_image(file);
        if (tint) recolor(image, gfx::rgb(static_cast<std::uint32_t>(*tint)));
        return image;
    };
    const gfx::Sheet sheet{sheet_file(art.assets, sprite), load, art.assets.read_options()};
    const int frame = sheet.layout().tags.contains("idle/s") ? sheet.clip("idle/s").front() : 0;
    const gfx::Rect figure = sheet.extent(frame);
    sheet.draw(picture, frame, {size.x / 2, std::max(1, (size.y - figure.height) / 2) - figure.y},
               {gfx::Finish::unlit});
    return picture;
}

Words sheets_for_monsters(const Art& art) {
    constexpr auto others = std::to_array<std::string_view>(
        {"actions", "fixtures", "font", "font_large", "glass", "icons", "interface", "portraits"});
    Words sheets;
    for (const std::filesystem::path& file : art.assets.list("sprites")) {
        const std::string name = file.stem().string();
        if (file.extension() == ".json" && std::ranges::count(others, name) == 0 &&
            !name.ends_with("_ally") && !content::monsters::name_fault(name))
            sheets.push_back(name);
    }
    return sheets;
}

Words clips_in(const gfx::Sheet& sheet) {
    Words clips;
    for (const auto& [tag, frames] : sheet.layout().tags) {
        const std::string name = tag.substr(0, tag.find('/'));
        if (std::ranges::count(clips, name) == 0 && has_clip(sheet, name)) clips.push_back(name);
    }
    return clips;
}

void draw_patrol_path(const Frame& frame, const sim::Mark& mark) {
    puzzles::draw_path(frame, mark, unlit(colors::ink, 150), 4);
    puzzles::draw_path(frame, mark, unlit(colors::sand[1]), 2);
}

void draw_corner(const Frame& frame, sim::Vec at, bool is_pointed_at) {
    const gfx::Rect square = gfx::Rect{frame.at(at).x, frame.at(at).y, 0, 0}.grown(is_pointed_at ? 4 : 3);
    gfx::fill(frame.canvas, square.grown(1), unlit(colors::ink));
    gfx::fill(frame.canvas, square, unlit(colors::sand[is_pointed_at ? 0 : 1]));
}

void draw_knob(const Frame& frame, sim::Vec at, gfx::Color color, bool is_pointed_at) {
    const float radius = is_pointed_at ? 5.5F : 4.5F;
    gfx::fill_ellipse(frame.canvas, frame.at(at), Pixels{radius + 1}, unlit(colors::ink));
    gfx::ring(frame.canvas, frame.at(at), Pixels{radius}, is_pointed_at ? radius : 2, unlit(color));
}

}  // namespace view::workshop
