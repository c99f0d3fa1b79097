#include <cmath>

#include "assets/forge/scenery/devices/devices.hpp"

namespace scenery {
namespace {

/// The bell's mouth swings `degrees` to the left.
Picture framed_bell(float degrees) {
    const Material beam = timber.lighter();
    const Place foot{{0, -7, 0}};
    Model model;
    for (const float side : {-13.0F, 13.0F}) {
        model.part();
        model.box(foot.moved(side, 2, 1.5F), {2.8F, 7, 2}, 0.6F, forge::matte(forge::palette::pillar));
        model.part();
        model.box(foot.moved(side, 4, 18), {1.7F, 1.7F, 17}, 0.3F, timber);
    }
    model.part();
    model.box(foot.moved(0, 3, 35), {16, 2.2F, 1.8F}, 0.4F,
              [&](Vec p) { return std::abs(std::abs(p.x) - 12.5F) < 1.2F ? iron.lighter() : beam; });
    // It is tipped back, so that the viewer sees its profile and not its crown.
    const Place hung = foot.moved(0, -1, 33).rolled(degrees).pitched(-22);
    model.part();
    model.limb(hung.origin, hung(0, 0, -4), 1.6F, 1.6F, iron.lighter());
    model.part();
    model.ball(hung.rolled(degrees * 0.4F)(0, 0, -22), 2.6F, forge::shiny(forge::palette::steel));
    model.part();
    model.lathe(hung, {{-19, 9.5F}, {-17.5F, 9.3F}, {-14, 6.6F}, {-7, 5.4F}, {-4.5F, 4}, {-3, 1.5F}},
                [](Vec p) { return std::abs(p.z + 15.6F) < 0.6F ? brass.flat(1) : brass.lighter(p.x < 2); });
    return model.render();
}

/// An arc on either side, with a fainter one outside it.
Picture sound_arcs(float radius) {
    constexpr Point middle{32, 24};
    return {picture(middle * 2,
                    [&](int x, int y) {
                        const Polar at = polar(x, y, middle);
                        if (zigzag(at.turn * 2) > 0.3F) return clear;
                        if (std::abs(at.radius - radius) < 0.9F) return gfx::glowing(signal_tones[4]);
                        return std::abs(at.radius - radius - 4) < 0.55F ? gfx::glowing(signal_tones[3])
                                                                        : clear;
                    }),
            middle};
}

}  // namespace

forge::SheetWriter bell_sheet() {
    forge::SheetWriter sheet;
    add_frames(sheet, "idle", {framed_bell(0)});
    add_frames(sheet, "ring",
               clip(8,
                    [](int frame) {
                        return overlaid(framed_bell(30 * wave(frame / 8.0F)),
                                        sound_arcs(18.5F + 1.5F * ((frame + 2) % 4)), {0, -12});
                    }),
               60);
    return sheet;
}

}  // namespace scenery
