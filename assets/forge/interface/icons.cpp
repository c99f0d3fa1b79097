#include "assets/forge/interface/icon_shapes.hpp"
#include "assets/forge/interface/pieces.hpp"

namespace forge {
namespace {

void attack_icon(Easel& easel) { paint_sword(easel, {{7.5, 16.5}, -45, 22, 4.6}); }

void dash_icon(Easel& easel) {
    const Figure chevron = polygon({{0, 3}, {5, 3}, {12, 12}, {5, 21}, {0, 21}, {7, 12}});
    easel.fill(block({1, 11}, {8, 13}) | block({1, 7}, {4, 8}) | block({1, 16}, {4, 17}), palette::smear[1]);
    easel.emboss(chevron.moved({3.5, 0}), palette::tunic, 1);
    easel.emboss(chevron.moved({11, 0}), palette::blade, 1);
}

void skill_icon(Easel& easel) {
    const auto aimed = [](const Figure& part) { return part.turned(-45).moved(icon_centre); };
    const Figure head = polygon({{16, 0}, {3, -5.2}, {5, -2}, {-16, 0}, {5, 2}, {3, 5.2}});
    easel.fill(aimed(stroke({{-8, -5}, {-1, -5}}, 1.5) | stroke({{-8, 5}, {-1, 5}}, 1.5)),
               palette::gem[tone::light]);
    easel.fill(aimed(head | stroke({{-12, 0}, {4, 0}}, 3.4)), palette::gem[tone::base]);
    easel.fill(aimed(stroke({{-12, 0}, {12, 0}}, 1.6) | polygon({{14, 0}, {5.5, -2.6}, {5.5, 2.6}})),
               palette::gem[tone::glint]);
}

void reward_blade_icon(Easel& easel) {
    easel.emboss(sparkle({12, 13}, 11.5, 3.5).repeated(8, {12, 13}), palette::fire, 1);
    paint_sword(easel, {{12, 7.5}, 90, 16.5, 4.3});
}

void reward_hex_icon(Easel& easel) {
    const Figure eye = disc({12, 17}, 12) & disc({12, 7}, 12);
    easel.emboss(polygon({{12, 0}, {15, 8}, {9, 8}}).repeated(2, icon_centre) |
                     polygon({{3, 2.5}, {9, 7}, {5, 9}}).mirrored(12).repeated(2, icon_centre),
                 brightened(palette::violet), 1);
    easel.emboss(eye, brightened(palette::violet), 1);
    easel.fill(disc({12, 19}, 12) & disc({12, 5}, 12), palette::violet[tone::line]);
    easel.fill(disc(icon_centre, 4.3), palette::wing[tone::glint]);
    easel.fill(oval(icon_centre, {1.2, 4}), palette::ink);
}

void reward_spirit_icon(Easel& easel) {
    const Figure wing = polygon({{0.5, 3}, {9, 9}, {9, 17}, {4, 16}, {6, 14}, {1.5, 12}, {4, 10.5}, {1, 8}});
    easel.emboss(wing.mirrored(12), palette::hair, 1);
    const Figure gem = polygon({{12, 1}, {17.5, 10}, {12, 23.5}, {6.5, 10}});
    easel.part_from_ground(gem, palette::ink);
    easel.fill(gem, palette::gem[tone::shadow]);
    easel.fill(gem & (block({0, 0}, {12, 24}) | block({0, 0}, {24, 10})), palette::gem[tone::base]);
    easel.fill(gem & block({0, 0}, {12, 10}), palette::gem[tone::light]);
    easel.fill(block({10, 7}, {12, 10}), palette::gem[tone::glint]);
}

void reward_heal_icon(Easel& easel) {
    easel.emboss(block({10, 1}, {14, 4}), palette::leather, 1);
    easel.emboss(disc({12, 15}, 8.2) | block({9, 5}, {15, 9}) | block({8, 4}, {16, 6}),
                 brightened(palette::steel), 1);
    const Figure potion = disc({12, 15}, 7) & block({0, 10}, {24, 24});
    easel.fill(potion, palette::cape[tone::shadow]);
    easel.fill(potion & disc({11, 13.5}, 7), palette::cape[tone::base]);
    easel.fill(potion & block({0, 10}, {24, 11}), palette::cape[tone::light]);
    easel.fill(cross({12, 16}, 3, 1), palette::white);
}

void reward_boss_icon(Easel& easel) {
    easel.emboss(polygon({{3, 0}, {4.5, 5}, {9, 7}, {6, 12}, {2, 9}, {0.8, 5}}).mirrored(12), palette::cape,
                 1);
    easel.emboss(oval({12, 12}, {8, 7.2}) | block({7, 15}, {17, 23}), brightened(palette::bone));
    easel.fill((polygon({{5.5, 10}, {11, 12.5}, {10.5, 15.5}, {6.5, 15.5}}) | block({11, 16}, {12, 18}) |
                block({9, 20}, {10, 23}))
                   .mirrored(12),
               palette::ink);
    easel.fill(block({8, 13}, {10, 15}).mirrored(12), palette::cape[tone::light]);
}

/// A crowned helm.
void reward_elite_icon(Easel& easel) {
    easel.emboss(oval({12, 14}, {7.5, 6}) | polygon({{4.5, 14}, {6, 21}, {12, 23.5}, {12, 14}}).mirrored(12),
                 brightened(palette::cape));
    easel.fill((polygon({{5.5, 13}, {12, 15}, {12, 17}, {6.5, 16}}) | block({11, 16}, {12, 21})).mirrored(12),
               palette::ink);
    easel.fill(block({8, 14}, {10, 16}).mirrored(12), palette::fire[tone::light]);
    easel.emboss(polygon({{4, 11}, {2, 2}, {7.5, 6.5}, {12, 0}, {12, 11}}).mirrored(12),
                 brightened(palette::gold), 1);
}

/// A face, half of it in shadow.
void reward_guardian_icon(Easel& easel) {
    const Figure mask = polygon({{12, 1}, {5, 3}, {2.5, 9}, {4, 16}, {12, 23.5}}).mirrored(12);
    easel.emboss(mask, palette::violet);
    easel.emboss(mask & polygon({{0, 0}, {13, 0}, {10.5, 8}, {13.5, 14}, {11.5, 24}, {0, 24}}), palette::hair,
                 1);
    easel.fill(polygon({{5, 9}, {10, 11}, {9.5, 14}, {6, 13}}).mirrored(12), palette::ink);
    easel.fill(block({15, 11}, {18, 13}), palette::wing[tone::glint]);
}

/// A chart's arrow, cut in two.
void sever_icon(Easel& easel) {
    const auto rising = [](const Figure& part) { return part.turned(-45).moved(icon_centre); };
    const auto falling = [](const Figure& part) { return part.turned(45).moved(icon_centre); };
    easel.emboss(falling((block({-12, -2}, {-3.5, 2}) | disc({-10, 0}, 3.8)).moved({0, 0.7})), palette::cape,
                 1);
    easel.emboss(
        falling((block({3.5, -2}, {8, 2}) | polygon({{6.5, -6}, {14.5, 0}, {6.5, 6}})).moved({0, -0.7})),
        palette::cape, 1);
    easel.fill(rising(polygon({{-18, 0}, {0, -3}, {18, 0}, {0, 3}})), palette::gold[tone::light]);
    easel.fill(rising(polygon({{-15, 0}, {0, -1.6}, {15, 0}, {0, 1.6}})), palette::white);
}

/// Every trigger is a small sign on a state of a chart, which tells it from the action of the same name.
void paint_trigger_state(Easel& easel) {
    const auto rounded = [](double width) {
        return stroke({{6, 6}, {18, 6}}, width).repeated(4, icon_centre) | block({6, 6}, {18, 18});
    };
    easel.emboss(rounded(10), palette::gold, 1);
    easel.fill(rounded(7.6), palette::navy[tone::shadow]);
}

void trigger_finisher_icon(Easel& easel) {
    paint_trigger_state(easel);
    const auto slash = [](double x, double half_height, double half_width) {
        return polygon({{x + 2, 12 - half_height},
                        {x + half_width, 12},
                        {x - 2, 12 + half_height},
                        {x - half_width, 12}});
    };
    easel.fill(slash(6, 6, 1.5), palette::smear[1]);
    easel.fill(slash(10.5, 7.5, 1.5), palette::smear[2]);
    easel.fill(slash(16.5, 10, 3), palette::fire[tone::base]);
    easel.fill(slash(16.5, 7.5, 1.4), palette::fire[tone::glint]);
}

void trigger_dash_icon(Easel& easel) {
    paint_trigger_state(easel);
    const Figure chevron = polygon({{0, 5}, {4, 5}, {10, 12}, {4, 19}, {0, 19}, {6, 12}});
    easel.fill(chevron.moved({4, 0}), palette::tunic[tone::light]);
    easel.fill(chevron.moved({10.5, 0}), palette::blade[tone::light]);
}

void trigger_lance_icon(Easel& easel) {
    paint_trigger_state(easel);
    const auto aimed = [](const Figure& part) { return part.turned(-45).moved(icon_centre); };
    easel.fill(aimed(polygon({{12, 0}, {0, -5.2}, {2, 0}, {0, 5.2}}) | stroke({{-9, 0}, {3, 0}}, 3.4)),
               palette::gem[tone::base]);
    easel.fill(aimed(stroke({{-9, 0}, {8, 0}}, 1.2) | polygon({{10, 0}, {3, -2.6}, {3, 2.6}})),
               palette::gem[tone::glint]);
}

void trigger_sever_icon(Easel& easel) {
    paint_trigger_state(easel);
    const auto rising = [](const Figure& part) { return part.turned(-45).moved(icon_centre); };
    easel.fill(rising(block({-1.8, -9.5}, {1.8, -3.5}) | block({-1.8, 3.5}, {1.8, 7}) |
                      polygon({{-4.5, 5.5}, {0, 11}, {4.5, 5.5}})),
               palette::cape[tone::light]);
    easel.fill(rising(polygon({{-13, 0}, {0, -2.6}, {13, 0}, {0, 2.6}})), palette::gold[tone::light]);
    easel.fill(rising(polygon({{-10, 0}, {0, -1.4}, {10, 0}, {0, 1.4}})), palette::white);
}

void trigger_kill_icon(Easel& easel) {
    paint_trigger_state(easel);
    easel.emboss(oval({12, 10.5}, {7, 6.2}) | block({8, 14}, {16, 20}), brightened(palette::bone), 1);
    easel.fill((disc({9, 11.5}, 2.1) | block({11, 14}, {12, 16}) | block({10, 18}, {11, 20})).mirrored(12),
               palette::ink);
}

void trigger_hurt_icon(Easel& easel) {
    paint_trigger_state(easel);
    easel.emboss(heart().moved(-icon_centre).scaled(0.76).moved(icon_centre), palette::cape, 1);
    easel.fill(stroke({{12, 6}, {10.5, 10}, {13.5, 13}, {11.5, 17}}, 1.6), palette::white);
}

}  // namespace

void add_icons(SheetWriter& sheet) {
    add_card_icons(sheet);
    add_icon_set(sheet, {{"attack", attack_icon},
                         {"dash", dash_icon},
                         {"skill", skill_icon},
                         {"reward_blade", reward_blade_icon},
                         {"reward_hex", reward_hex_icon},
                         {"reward_spirit", reward_spirit_icon},
                         {"reward_heal", reward_heal_icon},
                         {"reward_boss", reward_boss_icon},
                         {"reward_elite", reward_elite_icon},
                         {"reward_guardian", reward_guardian_icon},
                         {"sever", sever_icon},
                         {"trigger_finisher", trigger_finisher_icon},
                         {"trigger_dash", trigger_dash_icon},
                         {"trigger_lance", trigger_lance_icon},
                         {"trigger_sever", trigger_sever_icon},
                         {"trigger_kill", trigger_kill_icon},
                         {"trigger_hurt", trigger_hurt_icon}});
}

gfx::Image application_icon() {
    constexpr int side = 64;
    constexpr int zoom = 2;
    constexpr Spot middle{32, 32};
    const auto rounded = [&](double inset) {
        return (stroke({{13, 13}, {51, 13}}, 26 - 2 * inset).repeated(4, middle) | block({13, 13}, {51, 51}));
    };

    Easel easel{side, side};
    easel.emboss(rounded(2), palette::gold);
    easel.fill(rounded(5), palette::ink);
    easel.fill(rounded(6), palette::navy[tone::shadow]);
    easel.fill(disc(middle, 23), palette::cape[tone::line]);
    easel.fill(disc(middle, 17), palette::cape[tone::shadow]);
    paint_sweep(easel, disc(middle, 24.5) & polygon({{64, 0}, {0, 0}, {0, 60}, {32, 32}}),
                disc({29, 37.5}, 23.5), {1.2, -1.7});
    paint_sword(easel, {{21, 43}, -45, 48, 9}, palette::steel);
    easel.emboss(disc({20.5, 43.5}, 2.6), brightened(palette::gem), 1);
    easel.fill(sparkle({46.5, 44.5}, 7, 1.2), palette::gold[tone::glint]);
    easel.outline();

    gfx::Image icon{zoom * side, zoom * side};
    for (int y = 0; y < icon.height(); ++y) {
        for (int x = 0; x < icon.width(); ++x) icon.at(x, y) = easel.image().at(x / zoom, y / zoom);
    }
    return icon;
}

}  // namespace forge
