// The pictures of the wolves', the mimic's and the splitter's own states.
#include "assets/forge/interface/actions/calm.hpp"

namespace forge {
namespace {

constexpr gfx::Color threat = palette::cape[tone::light];
constexpr Ramp chest_wood = shades(0x28142a, 0x84492f, 0xb5743f, 0xdba462, 0xf0d090);
constexpr Ramp angry_ooze = shades(0x5a1c24, 0xe0452a, 0xff7e34, 0xff9a2e, 0xffe066);

/// A wolf's head, in profile and at speed.
void lunge_picture(const Sketch& sketch) {
    sketch.fill(block({-12, -3}, {-4, 0}) | block({-11, 3}, {-4, 6}), threat);
    sketch.solid(
        polygon(
            {{-5, 8}, {-4, -2}, {-4, -11}, {2, -5}, {5, -3}, {12, -1.5}, {11, 2}, {3, 2.5}, {9, 6}, {2, 7}}),
        palette::hair);
    sketch.fill(disc({2, -1.6}, 1.5), palette::cape[tone::base]);
}

/// Jaws about to shut, from the side.
void maul_picture(const Sketch& sketch) {
    const auto jaws = [](const Figure& upper) { return upper.turned(-90).mirrored(0).turned(90); };
    sketch.fill(jaws(polygon({{-3, -4}, {0, -0.2}, {2, -6}}) | polygon({{3, -7}, {7.5, -0.4}, {8.5, -8}})),
                palette::white);
    sketch.fill(jaws(stroke({{-9, 0}, {-5, -5}, {1, -8}, {7, -8}}, 3.8)), threat);
}

/// A chest with teeth.
void chomp_picture(const Sketch& sketch) {
    const auto raised = [](const Figure& part) { return part.turned(-40).moved({-8, 2}); };
    sketch.solid(block({-8, 3}, {7.5, 9}) | raised(oval({7.5, 0}, {8, 6.5}) & block({-1, -7}, {16, 0})),
                 chest_wood);
    sketch.fill(block({-4.5, 3}, {-1.5, 9}) | block({3, 3}, {4.5, 9}), threat);
    const Figure fang = polygon({{-2.4, 0}, {2.4, 0}, {0, 5.5}});
    sketch.fill(raised(fang.moved({13.5, 0}) | fang.moved({8, 0})) | fang.turned(180).moved({5.3, 3}),
                palette::white);
}

void tongue_picture(const Sketch& sketch) {
    sketch.solid(block({-10, 1.5}, {-1, 7.5}) | block({0, -4.5}, {9, 0}).turned(-45).moved({-9.5, 0}),
                 chest_wood);
    sketch.fill(stroke({{-5, -0.5}, {0, -2}, {3, 2}, {6.5, 2}, {8, -2}}, 3) | disc({7.5, -4}, 3.2), threat);
}

void belly_slam_picture(const Sketch& sketch) {
    sketch.fill(polygon({{-12, 2}, {-6, 6}, {6, 6}, {12, 2}, {8, 9}, {-8, 9}}), threat);
    sketch.solid((disc({-4.8, 2}, 5.2) & block({-12, -12}, {12, 6})).mirrored(0), angry_ooze);
    sketch.fill(disc({-5.3, 2.3}, 2).mirrored(0), palette::ink);
    sketch.fill(block({-1.5, -11}, {1.5, -7}) | arrowhead({0, -1.5}, 90, 6.5), palette::white);
}

void nip_picture(const Sketch& sketch) {
    sketch.solid(
        (oval({-3.5, 4}, {7, 8}) & block({-12, -12}, {12, 7.5})) | polygon({{-7, -2}, {-6, -9}, {0, -2}}),
        angry_ooze);
    sketch.fill(disc({-3, 2}, 2.4), palette::ink);
    sketch.fill(star(4, 7, 2.6).moved({5.3, -3.7}), palette::white);
}

void chest_picture(const Sketch& sketch) {
    sketch.solid((stroke({{-4, -2}, {4, -2}}, 11) & block({-12, -12}, {12, -1.5})) | block({-9, 0}, {9, 7.5}),
                 calm);
    sketch.fill((block({-7.5, -8}, {-6, -1.5}) | block({-7.5, 0}, {-6, 7.5})).mirrored(0), deep);
    sketch.fill(block({-1.5, -3}, {1.5, 3}), palette::ink);
}

}  // namespace

void add_beast_pictures(SheetWriter& sheet) {
    add_action_set(sheet, {{"wolf/lunge", lunge_picture},
                           {"alpha/bite", maul_picture},
                           {"mimic/bite", chomp_picture},
                           {"mimic/tongue", tongue_picture},
                           {"splitter/slam", belly_slam_picture},
                           {"splitling/nip", nip_picture},
                           {"mimic/sleep", chest_picture}});
}

}  // namespace forge
