// A tall looking glass on a stand.
#include <algorithm>
#include <cmath>

#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/rig/gear.hpp"

namespace forge {
namespace {

constexpr Ramp sleeping_glass = shades(0x141a40, 0x2c3c74, 0x4a64a0, 0x88a8d4, 0xd8f0ff);
constexpr Ramp waking_glass = shades(0x1b0f35, 0x3d2080, 0x6c34c0, 0xb878f8, 0xf5dcff);

struct GlassLook {
    bool is_awake = false;
    float phase = 0;  ///< Of the light that crosses it.
    int cracks = 0;
    bool is_broken = false;
};

/// How far out a point of the oval is, from 0 in the middle to 1 at the frame.
float out_in_oval(Vec p) { return std::hypot(p.x / 12.5F, p.z / 26); }

Material pane_at(Vec p, const GlassLook& look) {
    const Material glass = look.is_awake ? glowing(waking_glass) : matte(sleeping_glass);
    const Vec from_blow{p.x - 2, p.z * 0.8F - 3, 0};
    const float spoke = std::abs(std::remainder(bearing(from_blow) + from_axis(from_blow) * 1.5F, 60.0F));
    if (from_axis(from_blow) < 9.0F * static_cast<float>(look.cracks) && spoke * from_axis(from_blow) < 36)
        return glass.flat(tone::glint);
    const float across = std::remainder(p.x + p.z * 0.6F - look.phase / 360 * 44, 44.0F);
    if (std::abs(across - 4) < 2.4F || std::abs(across + 2) < 0.8F) return glass.flat(tone::light);
    return glass.flat(out_in_oval(p) > 0.8F || p.z < -12 ? tone::shadow : tone::base);
}

Picture picture_of_glass(const GlassLook& look) {
    const Material silver = shiny(palette::steel);
    const Place oval = Place{}.moved(0, 0, 35).pitched(-14);
    Model model;
    model.lathe({}, {{0, 12}, {3, 11}, {4, 6}, {9, 3}}, matte(palette::pillar), 0.6);
    for (const float side : {-1.0F, 1.0F}) {
        model.part();
        add_curve(model, sided({}, side), {{2, 0, 6}, {14, 0, 11}, {18, 0, 24}, {17, 0, 36}}, 2, 1.3,
                  shiny(palette::iron).lighter());
        model.ball({side * 17, 0, 37}, 2.4, silver);
    }
    model.part();
    model.solid(
        oval, 31, [](Vec p) { return std::hypot((out_in_oval(p) - 1.08F) * 12.5F, p.y) - 1.9F; }, silver);
    model.limb(oval(0, 0, 28), oval(0, 0, 37), 2.8, 0.4, silver);
    model.ball(oval(0, -2, 29), 2.4, look.is_awake ? glowing(waking_glass).lighter() : shiny(sleeping_glass));
    model.part();
    const auto pane = [&](Vec p) {
        // Teeth of glass are left round the rim.
        const float teeth =
            0.62F + 0.4F * std::abs(std::remainder(bearing({p.x * 2, p.z, 0}), 45.0F)) / 22.5F;
        const float hole = look.is_broken ? (teeth - out_in_oval(p)) * 4 : -1;
        return std::max({(out_in_oval(p) - 1) * 12.5F, std::abs(p.y) - 0.6F, hole});
    };
    model.solid(oval, 28, pane, [&](Vec p) { return pane_at(p, look); });
    return model.render();
}

}  // namespace

void film_glass(SheetWriter& sheet) {
    constexpr int frames = 8;
    for (int cracks = 0; cracks < 3; ++cracks) {
        sheet.begin_clip("dull/" + std::to_string(cracks));
        sheet.add_frame(picture_of_glass({.cracks = cracks}));
        sheet.begin_clip("awake/" + std::to_string(cracks));
        for (int frame = 0; frame < frames; ++frame)
            sheet.add_frame(picture_of_glass({true, 360.0F * static_cast<float>(frame) / frames, cracks}),
                            110);
    }
    sheet.begin_clip("broken");
    sheet.add_frame(picture_of_glass({.is_broken = true}));
}

}  // namespace forge
