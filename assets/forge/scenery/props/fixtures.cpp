#include <cmath>

#include <fmt/format.h>

#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/props/props.hpp"

namespace scenery {

namespace {

constexpr Material clay = forge::matte(forge::palette::clay);
constexpr int shrine_frames = 8;

Picture pot(int variant) {
    const std::array<std::vector<forge::Ring>, 3> outlines{{
        {{0, 4.4F}, {3, 7}, {8, 9}, {12, 8}, {15, 4.4F}, {17, 4.4F}, {19, 6}},
        {{0, 4.6F}, {2, 3.6F}, {10, 7.2F}, {15, 7.2F}, {19, 3.4F}, {22, 3.4F}, {24, 5}},
        {{0, 5.5F}, {4, 9}, {8, 9.6F}, {12, 7}, {14, 7.6F}},
    }};
    const forge::Ring lip = outlines.at(variant).back();
    const Material glaze = forge::matte(forge::shades(0x142034, 0x28485c, 0x3c7080, 0x68a0a0, 0xa0d0c8));
    Model model;
    model.lathe({}, outlines.at(variant), [&](Vec p) {
        if (p.z > lip.z - 0.5F && forge::from_axis(p) < lip.radius - 1.7F) return hollow;
        const float band = p.z - lip.z / 2 + (variant == 1 ? 0 : 2 * zigzag(forge::bearing(p) / 45));
        if (std::abs(band) < 1.3F) return variant == 0 ? clay.lighter() : glaze;
        return clay;
    });
    if (variant == 1) {
        for (const float side : {-1.0F, 1.0F}) {
            model.limb({4 * side, 0, 21}, {8.5F * side, 0, 20}, 1, 1, clay);
            model.limb({8.5F * side, 0, 20}, {7 * side, 0, 14}, 1, 1, clay);
        }
    }
    return model.render();
}

/// Pieces of this size and material, scattered on the floor.
Picture wreckage(Vec half_size, const Material& material) {
    Model model;
    Dice dice(8);
    for (int piece = 0; piece < 7; ++piece) {
        const Place place = Place{}.yawed(piece * 137).moved(3 + piece * 1.6F, 0, 1);
        model.part();
        model.box(place.yawed(dice.between(0, 180)).pitched(dice.between(-20, 20)),
                  half_size * dice.between(0.6F, 1.1F), 0.3F, material.darker(piece % 2));
    }
    return model.render();
}

Picture crate() {
    constexpr float panel = 8;
    Model model;
    model.box(Place{{0, 0, 11}}.yawed(-20), {11, 11, 11}, 0.7F, [](Vec p) {
        const int rims = (std::abs(p.x) > panel) + (std::abs(p.y) > panel) + (std::abs(p.z) > panel);
        if (rims == 3) return iron.lighter();
        if (rims == 2 || (p.z < panel && std::abs((std::abs(p.y) > panel ? p.x : p.y) - p.z) < 2.2F)) {
            return timber.lighter(p.z < 10.5F);
        }
        return forge::stripe(std::abs(p.x) > panel ? p.y : p.x, 5.3F, 1.1F) ? timber.flat(0)
                                                                            : timber.darker(p.z > panel);
    });
    return model.render();
}

/// A hole and the spike in it, whose point shows even when it is down.
void plant_spike(Image& image, Point root, int height, bool armed, int sway) {
    constexpr Tones steel{forge::palette::steel};
    const Color depths = armed ? gfx::glowing(fire_tones[1]) : iron_tones[0];
    paint(image, [&](int x, int y) {
        if (polar(x, y, root - Point{0, 1}, 0.7F).radius < 4.4F) return depths;
        return polar(x, y, root, 0.7F).radius < 4.4F ? iron_tones[4] : clear;
    });
    const Color lit_side = armed ? gfx::glowing(steel[3]) : steel[3];
    paint(image, [&](int x, int y) {
        const int below_tip = y - root.y + height;
        const float across = x + 0.5F - root.x - sway;
        const float half_width = 0.6F + below_tip * 0.2F;
        if (below_tip < -1 || y > root.y || std::abs(across) > half_width + 1) return clear;
        if (std::abs(across) > half_width) return steel[0];
        return across < 0 ? lit_side : steel[2];
    });
}

/// A two-tiered fountain under a floating heart; `time` goes from 0 to 1 round its loop.
Picture shrine(bool flowing, float time) {
    const Material marble = forge::matte(forge::shades(0x24223e, 0x62648c, 0x9498b8, 0xc4c8dc, 0xf0f0f8));
    const Material elixir = forge::glowing(forge::shades(0x0d3338, 0x188070, 0x30bc98, 0x88f0c0, 0xeaffe8));
    const auto basin = [&](float top, float radius) {
        return [=](Vec p) {
            if (p.z < top - 0.5F || forge::from_axis(p) > radius)
                return std::abs(p.z - top + 3) < 0.9F ? brass : marble;
            return flowing ? elixir.flat(wave(forge::from_axis(p) / 7 - time) > 0.55F ? 3 : 2)
                           : marble.flat(1);
        };
    };
    Model model;
    model.lathe({}, {{0, 20}, {2.5F, 20}, {3, 17}, {8, 19.5F}, {11, 19.5F}}, basin(11, 16));
    model.part();
    model.lathe({}, {{11, 5}, {14, 3}, {23, 3}, {27, 9}, {30, 10}}, basin(30, 7.8F));
    if (!flowing) return model.render();
    for (int drop = 0; drop < 48; ++drop) {
        const int step = drop / 4;
        const float fall = step / 12.0F;
        const Vec at = Place{}.yawed(drop % 4 * 90 + 35)(10 + 4.5F * std::sqrt(fall), 0, 30 - 19 * fall);
        const Color color = gfx::glowing(elixir.ramp[wave(fall * 2 - time * 2) > 0 ? 4 : 3]);
        model.line(at, at - Vec{0, 0, 1.6F}, color);
    }
    model.part();
    const Place heart = model.snapped({{0, 0, 45 + 2 * wave(time)}});
    const Material ruby = forge::glowing(forge::shades(0x5a1030, 0xc02850, 0xf8506c, 0xff98a0, 0xffffff));
    for (const float side : {-1.0F, 1.0F})
        model.limb(heart(3 * side, 0, 3), heart(0, 0, -5), 3.7F, 0.8F, ruby);
    return model.render();
}

void add_clip(forge::SheetWriter& sheet, std::string name, int count, int frame_ms,
              const std::function<Picture(float time)>& draw) {
    sheet.begin_clip(std::move(name));
    for (int frame = 0; frame < count; ++frame)
        sheet.add_frame(draw(static_cast<float>(frame) / count), frame_ms);
}

}  // namespace

Picture spikes(int height, bool armed, int sway) {
    constexpr int headroom = 10;
    Image image(tile_size, tile_size + headroom);
    paste(image,
          picture({tile_size, tile_size},
                  [&](int x, int y) {
                      const int inset = std::min({x, y, tile_size - 1 - x, tile_size - 1 - y});
                      if (inset == 0) return iron_tones[0];
                      if (inset < 3) return (x + y) % 8 < 4 ? brass_tones[inset == 1 ? 4 : 3] : iron_tones[1];
                      return iron_tones[y == 3 || x == 3 ? 2 : 3];
                  }),
          {0, headroom});
    for (const Point hole : {Point{9, 10}, {23, 10}, {16, 18}, {9, 26}, {23, 26}}) {
        plant_spike(image, hole + Point{0, headroom}, height, armed, sway);
    }
    return {image, {tile_size / 2, headroom + tile_size / 2}};
}

void add_fixture_previews(PropSet& props, const Theme& theme) {
    props.add("door", locked_door(theme, 0), {.role = "door"});
    props.add("pot", pot(0), {.role = "pot"});
    props.add("crate", crate(), {.role = "crate"});
    props.add("spikes", spikes(1, false), {.role = "spikes"});
    props.add("shrine", shrine(true, 0), {.role = "shrine"});
}

forge::SheetWriter fixtures() {
    forge::SheetWriter sheet;
    for (const auto& [floor, theme] : {std::pair{1, crypt}, {2, vault}}) {
        add_clip(sheet, fmt::format("door/{}/locked", floor), 8, 130, std::bind_front(locked_door, theme));
        add_clip(sheet, fmt::format("door/{}/opening", floor), 9, 65, std::bind_front(opening_door, theme));
        add_clip(sheet, fmt::format("door/{}/open", floor), 8, 130, std::bind_front(open_door, theme));
    }
    const auto add_still = [&](std::string name, const Picture& still) {
        sheet.begin_clip(std::move(name));
        sheet.add_frame(still);
    };
    for (int variant = 0; variant < 3; ++variant) add_still(fmt::format("pot/{}", variant + 1), pot(variant));
    add_still("pot/broken", wreckage({3, 2.2F, 0.8F}, clay));
    add_still("crate", crate());
    add_still("crate/broken", wreckage({9, 2, 0.9F}, timber));
    add_still("spikes/down", spikes(1, false));
    add_still("spikes/rising", spikes(5, true));
    add_still("spikes/up", spikes(13, true));
    add_clip(sheet, "shrine/ready", shrine_frames, 110, std::bind_front(shrine, true));
    add_still("shrine/spent", shrine(false, 0));
    return sheet;
}

}  // namespace scenery
