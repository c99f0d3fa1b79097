// A picture for each verb of attack, and one of its own for each attack that shares its verb with another.
// Each has an outline unlike any other's, so that colour is only a help.
#include <vector>

#include "assets/forge/interface/actions/sketch.hpp"
#include "assets/forge/interface/icon_shapes.hpp"

namespace forge {
namespace {

constexpr Ramp bright_steel = brightened(palette::steel);
constexpr Ramp bright_bone = brightened(palette::bone);
constexpr Ramp bright_violet = brightened(palette::violet);
constexpr Ramp bright_clay = brightened(palette::clay);
constexpr gfx::Color hot = palette::fire[tone::base];
constexpr gfx::Color hottest = palette::fire[tone::glint];
constexpr gfx::Color red = palette::cape[tone::light];
constexpr gfx::Color lilac = palette::violet[tone::glint];

void sketch_fire(const Sketch& sketch, Spot foot, double height) {
    sketch.fill(flame(foot, height), palette::fire[tone::shadow]);
    sketch.fill(flame(foot, height * 0.74), hot);
    sketch.fill(flame(foot, height * 0.4), hottest);
}

void sketch_sword(const Sketch& sketch, Spot guard, double degrees, double length, const Ramp& metal) {
    const auto placed = [&](const Figure& part) { return part.turned(degrees).moved(guard); };
    sketch.fill(placed(stroke({{-5, 0}, {0, 0}}, 2.4)), palette::leather[tone::light]);
    sketch.solid(placed(sword_blade(length, 3.8)), metal);
    sketch.fill(placed(stroke({{0, -3.4}, {0, 3.4}}, 2.2)), palette::pillar[tone::light]);
}

/// Sharp at both ends, and upright.
Figure gash(double half_length, double half_width) {
    return polygon({{0, -half_length}, {half_width, 0}, {0, half_length}, {-half_width, 0}});
}

void cone_picture(const Sketch& sketch) {
    const Figure fan = (disc({}, 19) & polygon({{0, 0}, {30, -19}, {30, 19}})).moved({-9, 0});
    sketch.fill(fan, palette::cape[tone::base]);
    sketch.fill(fan - disc({-9, 0}, 11), red);
    sketch.fill(fan - disc({-9, 0}, 16), palette::white);
}

void lane_picture(const Sketch& sketch) {
    sketch.fill(block({-11, -3}, {3, 3}), red);
    sketch.fill(arrowhead({11.5, 0}, 0, 10), red);
    sketch.fill(block({-11, -1}, {4, 1}) | arrowhead({8.5, 0}, 0, 5), palette::white);
}

void slam_picture(const Sketch& sketch) {
    sketch.fill(polygon({{-10, 3}, {-5, 6}, {-2, 4}, {2, 6.5}, {8, 3.5}, {7, 10}, {-7, 10}}), hot);
    const auto swung = [](const Figure& part) { return part.turned(-38).moved({-2.5, -1.5}); };
    sketch.fill(swung(stroke({{0, 0}, {14, 0}}, 3)), palette::leather[tone::light]);
    sketch.solid(swung(block({-4.4, -6.8}, {4.4, 6.8})), bright_steel);
    sketch.detail(swung(block({-4.4, -1}, {4.4, 1})), palette::steel[tone::base]);
}

void burst_picture(const Sketch& sketch) {
    sketch.fill(star(8, 12.5, 5.5), red);
    sketch.fill(star(8, 7, 3.6), palette::white);
}

void shot_picture(const Sketch& sketch) {
    const auto aimed = [](const Figure& part) { return part.turned(-45); };
    sketch.fill(aimed(stroke({{-3, -9.5}, {-7, 0}, {-3, 9.5}}, 1)), palette::pillar[tone::light]);
    sketch.fill(aimed(arc(11, -62, 62, 3).moved({-8.5, 0})), palette::leather[tone::glint]);
    sketch.fill(aimed(stroke({{-8, 0}, {8, 0}}, 2) | arrowhead({12.5, 0}, 0, 5.5)), palette::white);
    sketch.fill(aimed(polygon({{-6, 0}, {-11, -3}, {-10, 0}, {-11, 3}})), red);
}

void ray_picture(const Sketch& sketch) {
    const auto aimed = [](const Figure& part) { return part.turned(35); };
    sketch.fill(aimed(polygon({{-6, -1.5}, {13, -5}, {13, 5}, {-6, 1.5}}) | disc({-6.5, 0}, 5)), red);
    sketch.fill(aimed(polygon({{-6, -0.6}, {13, -2.2}, {13, 2.2}, {-6, 0.6}}) | disc({-6.5, 0}, 2.8)),
                palette::white);
}

void combo_picture(const Sketch& sketch) {
    const auto sweep = [](double x, double radius) {
        return (disc({-radius, 0}, radius) - disc({-radius - 3.6, 0}, radius + 0.4)).moved({x, 0});
    };
    sketch.fill(sweep(-4, 5.5) & block({-10, -12}, {12, 12}), palette::violet[tone::light]);
    sketch.fill(sweep(3, 8) & block({-4, -12}, {12, 12}), lilac);
    sketch.fill(sweep(10.5, 11) & block({0, -12}, {12, 12}), palette::white);
}

void dash_picture(const Sketch& sketch) {
    sketch.fill(polygon({{-12, 0}, {-1, -2.5}, {-3, -8}, {12, 0}, {-3, 8}, {-1, 2.5}}), lilac);
    sketch.fill(polygon({{0, -3}, {9, 0}, {0, 3}, {1.5, 0}}), palette::white);
    sketch.fill(block({-10, -6}, {-5, -4}) | block({-10, 4}, {-5, 6}), palette::violet[tone::light]);
}

void leap_picture(const Sketch& sketch) {
    sketch.fill(oval({3, 7.5}, {7, 3}), red);
    sketch.fill(
        stroke({{-9, 6}, {-8, -2}, {-5, -7}, {-1, -8.5}, {3, -6}, {4, -1}}, 2.8) | arrowhead({4, 6.5}, 90, 7),
        palette::white);
}

void volley_picture(const Sketch& sketch) {
    for (const double degrees : {-128.0, -90.0, -52.0}) {
        const auto aimed = [&](const Figure& part) { return part.turned(degrees).moved({0, 10}); };
        const double reach = degrees == -90 ? 18 : 14;
        sketch.fill(aimed(polygon({{1, 0}, {reach, -3}, {reach, 3}})), palette::violet[tone::light]);
        sketch.fill(aimed(disc({reach - 1, 0}, 3.3)), lilac);
        sketch.fill(aimed(disc({reach - 0.6, 0}, 1.8)), palette::white);
    }
}

void eruption_picture(const Sketch& sketch) {
    sketch.fill(polygon({{-2.5, 3}, {-9, -6}, {-3, -3}, {0, -12.5}, {3, -3}, {9, -6}, {2.5, 3}}), hot);
    sketch.fill(polygon({{-1.6, 3}, {0, -7}, {1.6, 3}}), hottest);
    sketch.solid(polygon({{-10, 10}, {-4, 2}, {4, 2}, {10, 10}}), palette::brute);
}

/// A horned head.
void charge_picture(const Sketch& sketch) {
    sketch.solid(polygon({{-4, -3}, {-8, -5}, {-7.5, -11}, {-12, -5}, {-10, 0}, {-5, 2}}).mirrored(0),
                 bright_bone);
    sketch.solid(polygon({{0.1, -5}, {-6, -4}, {-6.5, 3}, {-4, 10}, {0.1, 11}}).mirrored(0), palette::cape);
    sketch.fill(polygon({{-5, -1}, {-1, 1}, {-1.5, 3}, {-4.5, 2}}).mirrored(0), palette::white);
    sketch.detail(block({-3, 7}, {-1, 8}).mirrored(0), palette::ink);
}

void lob_picture(const Sketch& sketch) {
    sketch_fire(sketch, {3, -2}, 10);
    sketch.solid(disc({-1, 4}, 7) | block({-4, -4}, {4, -1}).turned(25, {-1, 4}), palette::leather);
    sketch.detail(stroke({{-7, 2}, {4, 7}}, 1.4), palette::leather[tone::glint]);
}

void fire_ring_picture(const Sketch& sketch) {
    const Figure tongue = polygon({{6, -3.5}, {10, -2}, {12.5, 3}, {9, 1.8}, {6.5, 3.5}});
    sketch.fill(tongue.repeated(8, {}), palette::fire[tone::shadow]);
    sketch.fill(arc(7, 0, 360, 3.6), hot);
    sketch.fill(arc(5.8, 0, 360, 1.4), hottest);
}

/// Jaws that come up through the floor.
void emerge_picture(const Sketch& sketch) {
    sketch.solid(
        polygon({{-1, 5}, {-8, 4}, {-9, -3}, {-3, -11.5}, {-4.5, -4}, {-1.5, -3}, {-4, 0}}).mirrored(0),
        bright_bone);
    sketch.solid(polygon({{-12, 6}, {-8, 3}, {-4, 5}, {0, 2.5}, {4, 5}, {8, 3}, {12, 6}, {0, 14}}),
                 palette::clay);
}

void hook_picture(const Sketch& sketch) {
    sketch.fill(stroke({{3, -8}, {-2, -10}, {-8, -6}}, 1.6), palette::wing[tone::glint]);
    sketch.solid(stroke({{4, -6}, {4, 3}}, 3) | arc(5.5, 0, 180, 3).moved({-1.5, 3.5}) |
                     polygon({{-9, 4}, {-7.5, -4}, {-2.5, 3}}) | disc({4, -7}, 2.8),
                 bright_steel);
}

void mend_picture(const Sketch& sketch) {
    sketch.solid(heart().moved(-icon_centre).scaled(0.92).moved({0, 0.5}), brightened(palette::wing));
    sketch.fill(cross({0, -0.5}, 4.5, 1.4), palette::white);
}

/// A boot.
void trample_picture(const Sketch& sketch) {
    sketch.solid(polygon({{-7, -10}, {2, -10}, {2, -2}, {9, 1}, {9, 5}, {-7, 5}}), bright_steel);
    sketch.fill(block({-7, -10}, {2, -7}), red);
    sketch.fill(polygon({{-10, 6}, {10, 6}, {6, 11}, {3, 8}, {0, 12}, {-3, 8}, {-6, 11}}), hot);
}

void splat_picture(const Sketch& sketch) {
    sketch.solid((oval({0, 6}, {9, 8}) & block({-12, -12}, {12, 6})) | oval({0, 6}, {11, 2.8}),
                 palette::slime);
    sketch.fill(disc({-8, -4.5}, 2.2).mirrored(0) | disc({0, -8}, 2.5), palette::slime[tone::light]);
    sketch.fill(block({-4, 1}, {-2, 4}).mirrored(0), palette::ink);
}

void slash_picture(const Sketch& sketch) {
    sketch.fill((disc({}, 11.8) - disc({-2.6, 1}, 11)) & block({-1, -12}, {12, 9}), red);
    sketch_sword(sketch, {-3.5, 4.5}, -62, 16, bright_bone);
}

void bash_picture(const Sketch& sketch) {
    sketch.fill(star(7, 8.5, 4).moved({5, 0}), hot);
    sketch.solid(disc({-3, 0}, 8.5), bright_bone);
    sketch.fill(disc({-3, 0}, 6), palette::leather[tone::base]);
    sketch.fill(disc({-3, 0}, 2.4), palette::white);
}

void halberd_picture(const Sketch& sketch) {
    const auto aimed = [](const Figure& part) { return part.turned(-45); };
    sketch.fill(aimed(stroke({{-12, 0}, {4, 0}}, 2.6)), red);
    sketch.solid(
        aimed(polygon({{3, -2.4}, {13, 0}, {3, 2.4}}) | polygon({{-1, 1}, {-5, 7}, {1, 9}, {7, 7}, {3, 1}}) |
              polygon({{-1, -1}, {0, -7}, {3, -1}})),
        palette::hair);
}

void bite_picture(const Sketch& sketch) {
    sketch.fill(oval({}, {11, 9}), palette::cape[tone::base]);
    sketch.fill(oval({}, {9, 6.4}), palette::ink);
    sketch.fill(polygon({{-8, -5}, {-5, 3}, {-2, -6.5}}).mirrored(0) | polygon({{-3, 7}, {0, 0}, {3, 7}}),
                palette::white);
}

void stab_picture(const Sketch& sketch) {
    sketch.fill(stroke({{0, -10}, {0, -4}}, 3.2), palette::violet[tone::light]);
    sketch.solid(polygon({{-3.6, -3}, {3.6, -3}, {2.6, 5}, {0, 12}, {-2.6, 5}}), bright_steel);
    sketch.fill(stroke({{-5.5, -4}, {5.5, -4}}, 2.4), lilac);
    sketch.fill(droplet({6.5, 6}, 2), red);
}

void dive_picture(const Sketch& sketch) {
    sketch.solid(
        polygon({{0, 0}, {-8, -9}, {-12, -2}, {-11, 4}, {-8, 1}, {-6, 5}, {-4, 3}, {0, 7}}).mirrored(0),
        brightened(palette::wing));
    sketch.solid(polygon({{0.1, -2}, {-3, -5}, {-3, 4}, {0.1, 11}}).mirrored(0), bright_violet);
}

void rend_picture(const Sketch& sketch) {
    sketch.solid(polygon({{-11, -3}, {-6, -9}, {9, -7}, {11, 3}, {6, 9}, {-9, 7}}), palette::clay);
    const std::vector<Spot> crack{{-10, 7}, {-4, 0}, {-1, 4}, {3, -4}, {5, -1}, {10, -7}};
    sketch.fill(stroke(crack, 5), palette::ink);
    sketch.fill(stroke(crack, 2), palette::fire[tone::light]);
}

void lance_picture(const Sketch& sketch) {
    const auto aimed = [](const Figure& part) { return part.turned(-45); };
    sketch.fill(aimed(polygon({{13, 0}, {1, -5.5}, {3, -2}, {-14, 0}, {3, 2}, {1, 5.5}}) |
                      stroke({{-7, -5}, {-3, -5}}, 1.6) | stroke({{-7, 5}, {-3, 5}}, 1.6)),
                lilac);
    sketch.fill(aimed(stroke({{-10, 0}, {9, 0}}, 1.7)), palette::white);
}

void riposte_picture(const Sketch& sketch) {
    sketch_sword(sketch, {4.5, 4.5}, -135, 17, bright_steel);
    sketch_sword(sketch, {-4.5, 4.5}, -45, 17, bright_violet);
}

void cleave_picture(const Sketch& sketch) {
    sketch.fill(stroke({{0, -10}, {0, 11}}, 2.6), palette::violet[tone::light]);
    sketch.solid((disc({0, -2}, 10.4) - oval({0, -11}, {6, 7}) - oval({0, 7}, {6, 7})), bright_steel);
    sketch.fill(disc({0, -2}, 2), red);
}

void thrust_picture(const Sketch& sketch) {
    sketch.fill(block({-2, -7}, {6, -5}) | block({-2, 5}, {6, 7}), red);
    sketch.fill(block({-12, -1.4}, {-6, 1.4}), palette::violet[tone::light]);
    sketch.solid(sword_blade(18.5, 5.6).moved({-6, 0}), bright_steel);
    sketch.fill(stroke({{-6.5, -5.5}, {-6.5, 5.5}}, 2.8), lilac);
}

void gaze_picture(const Sketch& sketch) {
    sketch.fill(polygon({{-2, -6}, {0, -12}, {2, -6}}).repeated(2, {}) |
                    polygon({{-7, -3}, {-8, -9}, {-4, -5}}).mirrored(0).repeated(2, {}),
                palette::violet[tone::light]);
    sketch.fill(disc({0, 7}, 13) & disc({0, -7}, 13), lilac);
    sketch.fill(disc({}, 4.6), palette::violet[tone::shadow]);
    sketch.fill(oval({}, {1.4, 4}), palette::white);
}

/// Two eyes, narrowed.
void glare_picture(const Sketch& sketch) {
    sketch.fill(polygon({{-11, -4}, {-1.5, 2}, {-3, 5}, {-9, 4}}).mirrored(0), red);
    sketch.fill(stroke({{-10, -6.5}, {-2.5, -2}}, 2.2).mirrored(0), palette::white);
    sketch.fill(disc({-6, 2}, 1.6).mirrored(0), hottest);
}

void flurry_picture(const Sketch& sketch) {
    for (const double x : {-6.0, 0.0, 6.0}) {
        const double half_length = x == 0 ? 13 : 10;
        sketch.fill(gash(half_length, 2.6).moved({x, 0}).turned(30), red);
        sketch.detail(gash(half_length - 3, 1).moved({x, 0}).turned(30), palette::white);
    }
}

/// It runs into a wall.
void rush_picture(const Sketch& sketch) {
    const Figure chevron = polygon({{0, -7}, {3.5, -7}, {9, 0}, {3.5, 7}, {0, 7}, {5, 0}});
    sketch.fill(chevron.moved({-11, 0}), palette::fire[tone::shadow]);
    sketch.fill(chevron.moved({-4.5, 0}), hot);
    sketch.solid(block({5.5, -9}, {9.5, 9}), bright_steel);
}

void whirl_picture(const Sketch& sketch) {
    const Figure vane = (disc({0, -5.5}, 6.5) - disc({-3.4, -5.5}, 5.6));
    sketch.fill(vane.repeated(3, {}), palette::blade[tone::base]);
    sketch.fill(disc({}, 2.6), palette::white);
}

/// A paw with its claws out.
void pounce_picture(const Sketch& sketch) {
    sketch.solid(oval({0, 5.5}, {6, 4.6}), bright_clay);
    for (const double degrees : {-54.0, -18.0, 18.0, 54.0}) {
        sketch.fill(oval({0, -8.5}, {2, 2.8}).turned(degrees).moved({0, 4.5}), bright_clay[tone::light]);
        sketch.fill(polygon({{-1.6, -11}, {0, -16.5}, {1.6, -11}}).turned(degrees).moved({0, 4.5}),
                    palette::white);
    }
}

void lash_picture(const Sketch& sketch) {
    sketch.fill(stroke({{-5, 4}, {-7, -2}, {-5, -7}, {0, -8}, {2, -4}, {0, 2}, {2, 7}, {6, 6}, {8, 1}}, 2.4),
                palette::wing[tone::glint]);
    sketch.fill(stroke({{-4, 9.5}, {-5.5, 3}}, 3.6), palette::leather[tone::light]);
    sketch.fill(star(4, 4.6, 1.6).moved({8, -2}), palette::white);
}

}  // namespace

void add_attack_pictures(SheetWriter& sheet) {
    add_action_set(sheet, {{"cone", cone_picture},
                           {"lane", lane_picture},
                           {"slam", slam_picture},
                           {"burst", burst_picture},
                           {"shot", shot_picture},
                           {"ray", ray_picture},
                           {"combo", combo_picture},
                           {"dash", dash_picture},
                           {"leap", leap_picture},
                           {"volley", volley_picture},
                           {"eruption", eruption_picture},
                           {"charge", charge_picture},
                           {"lob", lob_picture},
                           {"fire_ring", fire_ring_picture},
                           {"emerge", emerge_picture},
                           {"hook", hook_picture},
                           {"mend", mend_picture},
                           {"sentinel/trample", trample_picture},
                           {"sentinel/attack", halberd_picture},
                           {"slime/attack", splat_picture},
                           {"skeleton/attack", slash_picture},
                           {"skeleton/bash", bash_picture},
                           {"mite/attack", bite_picture},
                           {"archer/stab", stab_picture},
                           {"bat/dive", dive_picture},
                           {"burrower/rend", rend_picture},
                           {"shade/lance", lance_picture},
                           {"shade/riposte", riposte_picture},
                           {"warden/cleave", cleave_picture},
                           {"warden/thrust", thrust_picture},
                           {"warden/gaze", gaze_picture},
                           {"warden/glare", glare_picture},
                           {"warden/flurry", flurry_picture},
                           {"warden/rush", rush_picture},
                           {"warden/whirl", whirl_picture},
                           {"warden/pounce", pounce_picture},
                           {"warden/lash", lash_picture}});
}

}  // namespace forge
