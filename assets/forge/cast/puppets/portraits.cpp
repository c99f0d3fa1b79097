#include "assets/forge/cast/puppets/hero.hpp"
#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/puppets/warden.hpp"

namespace forge {
namespace {

/// The hero's face is larger here than in play, so it has features of its own.
Picture hero_portrait(const std::vector<std::string_view>& eye, const std::vector<std::string_view>& mouth) {
    const std::vector<std::pair<char, gfx::Color>> colors{
        {'k', gfx::rgb(0x1d1436)},          {'w', palette::white},
        {'b', palette::tunic[tone::base]},  {'l', palette::tunic[tone::glint]},
        {'s', palette::skin[tone::shadow]}, {'m', palette::skin[tone::line]}};
    Model model(1.4);
    const Place head = Place{-screen_up * 1.4F}.pitched(-30).yawed(183);
    model.part();
    model.limb(head(6, 0, -6), head(-2, 3, -8), 1.9, 1.5, matte(palette::cape));
    model.part();
    model.limb(head(-6, 0, -6), head(1, 4, -8), 1.9, 1.5, matte(palette::cape));
    model.part();
    model.ellipsoid(head, {7, 6.5, 6.6}, [](Vec p) {
        return matte(palette::skin).flat(p.x < -4.6F || p.z < -5.2F ? tone::base : tone::light);
    });
    stamp_eyes(model, head, {3.1, 5.7, -1}, {eye, colors}, {eye, colors});
    model.stamp(head(0, 5.2, -4.2), {mouth, colors});
    add_hero_hair(model, head, 0);
    return model.render();
}

Picture warden_portrait(float phase) {
    Model model;
    const Place head = Place{-screen_up * 4.5F}.pitched(-24).yawed(180);
    add_warden_head(model, head, Pose{}.cloth(0, phase));
    return model.render();
}

}  // namespace

void film_portraits(SheetWriter& sheet) {
    const std::vector<std::string_view> set_mouth{"mmm"};
    const Picture lidded = hero_portrait({".....", ".....", "kkkkk", "kbbw.", "....."}, set_mouth);
    sheet.begin_clip("hero");
    sheet.add_frame(hero_portrait({".kkkk", "kkkkk", "kwbw.", "bbbw.", "llb.."}, set_mouth), 2800);
    sheet.add_frame(lidded, 50);
    sheet.add_frame(hero_portrait({".....", ".....", ".....", "kkkkk", "....."}, set_mouth), 80);
    sheet.add_frame(lidded, 50);

    sheet.begin_clip("hero_hurt");
    sheet.add_frame(
        hero_portrait({"...kk", ".kkk.", "kk...", ".kkkk", "....."}, {"mmmmm", "mwwwm", ".mmm."}));

    sheet.begin_clip("warden");
    for (const float phase : {0.0F, 90.0F, 180.0F, 270.0F}) sheet.add_frame(warden_portrait(phase), 120);
}

}  // namespace forge
