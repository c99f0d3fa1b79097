#include <cmath>

#include "assets/forge/scenery/devices/devices.hpp"

namespace scenery {
namespace {

/// The handle leans `degrees` to the right.
Picture floor_lever(float degrees, bool lit) {
    const Material gem = lit ? forge::glowing(forge::palette::gem).lighter() : iron;
    const Place foot{{0, -5, 0}};
    Model model;
    model.box(foot.moved(0, 0, 2), {13, 10, 2.5F}, 1, forge::matte(forge::palette::pillar));
    const Place axle = foot.moved(0, 0, 4.5F);
    model.part();
    model.lathe(axle.pitched(90), {{-5, 8.5F}, {5, 8.5F}}, [&](Vec p) {
        if (std::abs(p.z) < 1.9F) return hollow;
        return forge::from_axis(p) > 6.3F ? brass : iron.lighter();
    });
    model.part();
    model.ball(axle(0, -5, 2.4F), 2.6F, gem);
    const Place handle = axle.rolled(degrees);
    model.part();
    model.limb(handle.origin, handle(0, 0, 20), 1.7F, 1.5F, forge::shiny(forge::palette::steel).lighter());
    model.part();
    model.limb(handle(0, 0, 17), handle(0, 0, 19), 2.2F, 2.8F, brass);
    model.part();
    const Place knob = model.snapped(handle.moved(0, 0, 22.5F));
    model.ball(knob.origin, 4.3F, lit ? gem : forge::shiny(forge::palette::gem).darker());
    for (int ray = 0; ray < 3 && lit; ++ray) {
        const Vec way = forge::screen_right * forge::cosine(55.0F * ray + 35) +
                        forge::screen_up * forge::sine(55.0F * ray + 35);
        model.line(knob.origin + way * 7.0F, knob.origin + way * 9.0F, gfx::glowing(signal_tones[3]));
    }
    return model.render();
}

}  // namespace

forge::SheetWriter lever_sheet() {
    forge::SheetWriter sheet;
    add_frames(sheet, "idle", {floor_lever(-34, false)});
    add_frames(
        sheet, "on",
        {floor_lever(-14, false), floor_lever(16, false), floor_lever(44, true), floor_lever(34, true)});
    return sheet;
}

}  // namespace scenery
