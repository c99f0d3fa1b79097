#include <vector>

#include "assets/forge/interface/icon_shapes.hpp"

namespace forge {
namespace {

void frost_icon(Easel& easel) {
    constexpr Spot middle{11.5, 11.5};
    const Figure spoke =
        stroke({{11.5, 1.5}, middle}, 1.4) | stroke({{8.5, 2.5}, {11.5, 5.5}, {14.5, 2.5}}, 1.2);
    const Figure short_spoke =
        stroke({middle, {5.5, 5.5}}, 1.2) | stroke({{4.5, 6.5}, {6.5, 6.5}, {6.5, 4.5}}, 1.2);
    easel.fill(disc(middle, 7.5), palette::blade[tone::line]);
    easel.fill(short_spoke.repeated(4, middle), palette::blade[tone::base]);
    easel.fill(spoke.repeated(4, middle) | sparkle(middle, 4, 1.8), palette::blade[tone::light]);
    easel.fill(disc(middle, 1.1), palette::blade[tone::shadow]);
}

void dread_icon(Easel& easel) {
    const Figure hem = polygon({{3, 10}, {12, 10}, {12, 23}, {11, 23}, {8, 19}, {2, 23}, {3.5, 16}});
    easel.emboss(disc({12, 10}, 9) | hem.mirrored(12), brightened(palette::violet), 2);
    easel.fill(polygon({{5.5, 6.5}, {11, 9}, {10.5, 12}, {6.5, 12}}).mirrored(12) | oval({12, 16}, {2.2, 3}),
               palette::violet[tone::line]);
    easel.fill(block({8, 9}, {10, 11}).mirrored(12), palette::white);
}

void thrall_icon(Easel& easel) {
    const Figure link = stroke({{-2.5, 0}, {2.5, 0}}, 10.4) - stroke({{-2.5, 0}, {2.5, 0}}, 4.4);
    const Figure lower = link.turned(-45).moved({8, 16});
    easel.emboss(lower, brightened(palette::steel), 1);
    easel.emboss(link.turned(-45).moved({16, 8}), brightened(palette::slime), 1);
    easel.part_from_ground(lower & disc({13.5, 15}, 3), palette::ink);
    easel.fill(lower & disc({13.5, 15}, 4.5), palette::steel[tone::light]);
}

void riposte_icon(Easel& easel) {
    paint_sword(easel, {{17, 17}, -135, 22, 3.6}, palette::cape);
    paint_sword(easel, {{7, 17}, -45, 22, 3.6});
    easel.fill(sparkle({11.5, 4.5}, 4), palette::gold[tone::glint]);
}

void ember_icon(Easel& easel) {
    const Figure flame = oval({12, 16}, {8.5, 7}) | polygon({{3.5, 16},
                                                             {3.5, 11},
                                                             {5.5, 6},
                                                             {8, 10.5},
                                                             {9, 5},
                                                             {14, 0.5},
                                                             {13.5, 5},
                                                             {16.5, 9.5},
                                                             {19, 5.5},
                                                             {20.5, 12},
                                                             {20.5, 16}});
    const auto shrunk = [&](double factor) { return flame.moved({-12, -22}).scaled(factor).moved({12, 22}); };
    easel.fill(flame, palette::fire[tone::shadow]);
    easel.fill(shrunk(0.76), palette::fire[tone::base]);
    easel.fill(droplet({12, 18}, 4), palette::fire[tone::light]);
    easel.fill(droplet({12, 20}, 2), palette::fire[tone::glint]);
}

void crescent_icon(Easel& easel) {
    paint_sweep(easel, oval({10, 12}, {13, 11}) & block({5, 0}, {24, 24}), oval({4, 12}, {10.5, 10.5}),
                {1.9, 0});
    easel.fill(block({4, 7}, {10, 8}) | block({1, 11}, {11, 13}) | block({4, 16}, {10, 17}),
               palette::smear[1]);
}

void ricochet_icon(Easel& easel) {
    easel.emboss(block({3, 19}, {20, 23}), palette::pillar, 1);
    const std::vector<Spot> path{{2.5, 6.5}, {10.5, 17}, {18, 7}};
    const Figure head = polygon({{22.5, 0.5}, {21.5, 11}, {12.5, 4.5}});
    easel.fill(stroke(path, 3.6) | head, palette::gem[tone::base]);
    easel.fill(stroke(path, 1.3) | polygon({{21, 3}, {20, 8}, {16, 5}}), palette::gem[tone::glint]);
    easel.fill(stroke({{3.5, 15.5}, {5.5, 16.5}}, 1.4).mirrored(10.5), palette::gold[tone::light]);
}

void keen_icon(Easel& easel) {
    paint_sword(easel, {{7, 17}, -90, 16.5, 4}, palette::blade);
    const Figure star = sparkle({16.5, 8.5}, 7, 1.4);
    easel.part_from_ground(star, palette::ink);
    easel.fill(star, palette::gold[tone::light]);
    easel.fill(sparkle({16.5, 8.5}, 4) | sparkle({19.5, 19.5}, 3, 0.7), palette::white);
}

void vigor_icon(Easel& easel) {
    easel.emboss(heart(), palette::cape, 2);
    easel.fill(stroke({{4.5, 7.5}, {6.5, 5.5}}, 1.8), palette::skin[tone::glint]);
    easel.emboss(cross({18, 18}, 5, 2), brightened(palette::gold), 1);
}

void leech_icon(Easel& easel) {
    const Figure lip = oval({12, 5}, {11, 4}) - oval({12, 11}, {7, 4});
    easel.emboss(lip, palette::wing, 1);
    easel.emboss(polygon({{2.8, 5}, {9, 5}, {8, 11}, {5.5, 17.5}, {3.5, 12}}).mirrored(12),
                 brightened(palette::bone), 1);
    easel.emboss(droplet({12, 19}, 3.9), palette::cape, 1);
    easel.fill(block({10, 17}, {11, 19}), palette::white);
}

void storm_icon(Easel& easel) {
    easel.emboss(polygon({{10, 1}, {20, 1}, {14.5, 9}, {21, 9}, {6, 24}, {10, 14}, {3.5, 14}}),
                 brightened(palette::gold), 1);
    easel.fill(stroke({{2.5, 8.5}, {4.5, 5.5}, {2.5, 4.5}, {4.5, 1.5}}, 1.3).repeated(2, icon_centre),
               palette::gem[tone::light]);
}

void quake_icon(Easel& easel) {
    const auto swung = [](const Figure& part) { return part.turned(-45).moved({9, 12}); };
    easel.emboss(
        polygon({{1, 23}, {1, 15}, {5, 19}, {12, 19}, {17, 13}, {17, 18.5}, {23, 17}, {20, 20.5}, {23, 23}}),
        brightened(palette::fire), 1);
    easel.emboss(swung(block({0, -1.5}, {15, 1.5})), brightened(palette::leather), 1);
    easel.emboss(swung(block({-4, -7.5}, {4, 7.5})), brightened(palette::pillar));
    easel.fill(swung(block({-4, -5.3}, {4, -4}) | block({-4, 4}, {4, 5.3})), palette::gold[tone::base]);
}

void aegis_icon(Easel& easel) {
    const Figure shield =
        polygon({{12, 0.5}, {7, 3}, {2, 3}, {2, 11}, {3.5, 16}, {7, 20}, {12, 23.5}}).mirrored(12);
    const Figure field = shield.moved(-icon_centre).scaled(0.78).moved(icon_centre);
    easel.emboss(shield, palette::gold);
    easel.fill(field, palette::tunic[tone::shadow]);
    easel.fill(field & block({0, 0}, {12, 24}), palette::tunic[tone::base]);
    easel.fill(sparkle({12, 11}, 7, 1.7), palette::gem[tone::glint]);
}

void wellspring_icon(Easel& easel) {
    easel.emboss((oval({12, 16}, {11, 5}) & block({0, 15}, {24, 24})) | block({7, 20}, {17, 23}),
                 brightened(palette::pillar), 1);
    easel.fill(block({3, 14}, {21, 16}), palette::gem[tone::base]);
    const Figure jet = (oval({7, 8}, {5.5, 7}) - oval({6.5, 9.5}, {3.5, 5.5})) - block({0, 9}, {7, 24});
    easel.emboss(jet.mirrored(12) | block({10, 7}, {14, 15}), brightened(palette::gem), 1);
    easel.fill(block({2, 11}, {4, 13}).mirrored(12), palette::gem[tone::light]);
}

void glass_icon(Easel& easel) {
    const Figure shard = polygon({{21.5, 1}, {19, 11}, {10, 20}, {4, 22.5}, {2.5, 17}, {11, 6}});
    easel.fill(shard, palette::blade[tone::shadow]);
    easel.fill(shard & polygon({{22, 1}, {3, 21}, {0, 0}}), palette::blade[tone::light]);
    easel.fill(shard & polygon({{22, 1}, {12, 12}, {16, 15}, {24, 10}}), palette::blade[tone::base]);
    easel.fill(stroke({{7, 11}, {10.5, 13}, {10, 16}, {13, 17.5}}, 1.2), palette::blade[tone::line]);
    easel.emboss(droplet({19, 19.5}, 3.1), palette::cape, 1);
    easel.fill(sparkle({5.5, 5.5}, 4.2, 0.8), palette::white);
}

void verdict_icon(Easel& easel) {
    easel.emboss(stroke({{4, 22}, {15, 3}}, 3), brightened(palette::leather), 1);
    const Figure head = (disc({13, 9}, 10) & polygon({{9, 4}, {24, -2}, {24, 24}, {15, 24}, {9, 10}})) -
                        disc({17, -1.5}, 5.5) - disc({10, 17}, 5.5);
    easel.emboss(head, palette::steel, 1);
    easel.fill(head - disc({12, 8.4}, 8.6), palette::cape[tone::light]);
}

void tithe_icon(Easel& easel) {
    easel.emboss(block({11, 3}, {13, 21}) | block({7, 20}, {17, 23}) | stroke({{4, 8}, {20, 3}}, 2),
                 palette::gold, 1);
    easel.fill(stroke({{5, 8}, {5, 13}}, 1.2) | stroke({{19, 4}, {19, 8}}, 1.2), palette::gold[tone::base]);
    easel.emboss(polygon({{5.5, 10}, {10.5, 15}, {5.5, 22}, {0.5, 15}}), brightened(palette::gem), 1);
    easel.emboss(disc({19, 8}, 4.2) & block({0, 8}, {24, 24}), palette::steel, 1);
}

void pyre_icon(Easel& easel) {
    easel.fill(sparkle(icon_centre, 12, 4).repeated(8, icon_centre), palette::fire[tone::shadow]);
    easel.fill(sparkle(icon_centre, 10.5, 3.5).turned(22.5, icon_centre).repeated(8, icon_centre),
               palette::fire[tone::base]);
    easel.emboss(oval({12, 11}, {5.4, 4.8}) | block({9, 13}, {15, 18}), brightened(palette::bone), 1);
    easel.fill((block({8, 10}, {11, 13}) | block({10, 16}, {11, 18})).mirrored(12),
               palette::fire[tone::line]);
}

void bulwark_icon(Easel& easel) {
    const Figure tower = (polygon({{5, 9}, {12, 9}, {12, 23}, {3, 23}}) | block({2, 5}, {12, 10}) |
                          block({2, 1}, {6, 6}) | block({10, 1}, {12, 6}))
                             .mirrored(12);
    easel.emboss(tower, brightened(palette::pillar), 1);
    easel.fill(block({5, 10}, {19, 11}) | block({5, 15}, {9, 16}).mirrored(12),
               palette::pillar[tone::shadow]);
    easel.fill(disc({12, 17}, 3) | block({9, 17}, {15, 23}), palette::navy[tone::line]);
    easel.fill(block({11, 17}, {13, 23}), palette::gold[tone::base]);
}

void phoenix_icon(Easel& easel) {
    const Figure wing =
        polygon({{0.5, 1}, {6, 7}, {12, 10}, {12, 17}, {6, 16}, {7, 14}, {2.5, 12.5}, {4.5, 11}, {1, 8}});
    easel.fill(polygon({{12, 14}, {6, 23}, {10.5, 20}, {12, 24}}).mirrored(12), palette::fire[tone::shadow]);
    easel.emboss(wing.mirrored(12), palette::fire, 1);
    easel.emboss(oval({12, 13}, {2.8, 5.5}) | disc({12, 6}, 2.7) |
                     polygon({{13, 4.5}, {17.5, 6.5}, {13, 8}}) | polygon({{9, 0.5}, {13, 4}, {10, 5}}),
                 brightened(palette::gold), 1);
    easel.fill(block({12, 5}, {13, 6}), palette::ink);
}

void reap_icon(Easel& easel) {
    easel.emboss(stroke({{20, 4}, {15, 22}}, 3), brightened(palette::leather), 1);
    const Figure blade = oval({14, 13}, {13.5, 12}) - oval({14, 18}, {13, 10.5}) - block({21, 0}, {24, 24});
    easel.emboss(blade, brightened(palette::gold), 1);
    easel.emboss(droplet({6.5, 19.5}, 2.8), palette::cape, 1);
}

void backlash_icon(Easel& easel) {
    easel.emboss(block({2, 16}, {14, 21}), palette::cape, 1);
    const Figure turn = (disc({13.5, 12.5}, 8.8) - disc({13.5, 12.5}, 3.8)) & block({13, 0}, {24, 24});
    easel.emboss(turn | block({8, 4}, {14, 9}) | polygon({{0, 6.5}, {9, 0}, {9, 13}}),
                 brightened(palette::gold), 1);
}

void shock_icon(Easel& easel) {
    const Figure gaps = stroke({{0, 24}, {24, 0}}, 6);
    easel.emboss(disc(icon_centre, 11) - disc(icon_centre, 8.2) - gaps, brightened(palette::violet), 1);
    easel.fill(disc(icon_centre, 6.2) - disc(icon_centre, 4.2) - gaps, palette::violet[tone::glint]);
    easel.fill(polygon({{-16, 0}, {0, -2.4}, {16, 0}, {0, 2.4}}).turned(-45).moved(icon_centre),
               palette::gold[tone::light]);
    easel.fill(sparkle(icon_centre, 3), palette::white);
}

/// Two horned ghosts.
void chorus_icon(Easel& easel) {
    const auto paint_ghost = [&](Spot head, const Ramp& ramp) {
        const Figure hem = polygon({{-5, 0}, {5, 0}, {5.5, 9}, {2.5, 6.5}, {0, 9.5}, {-2.5, 6.5}, {-5.5, 9}});
        const Figure horns = polygon({{-6, -8.5}, {-1.5, -4}, {-4.5, -1.5}}).mirrored(0);
        easel.emboss((disc({}, 5.2) | hem | horns).moved(head), ramp, 1);
        easel.fill(block({-3, -1}, {-1, 2}).mirrored(0).moved(head), palette::gold[tone::line]);
    };
    paint_ghost({7, 9}, palette::gold);
    paint_ghost({16, 14}, brightened(palette::gold));
}

void suture_icon(Easel& easel) {
    easel.emboss(heart(), palette::cape, 2);
    easel.fill(stroke({{17, 5}, {8, 17}}, 1.6), palette::cape[tone::line]);
    for (const Spot stitch : {Spot{15.5, 7}, Spot{12.5, 11}, Spot{9.5, 15}})
        easel.fill(stroke({stitch - Spot{2.6, 1.9}, stitch + Spot{2.6, 1.9}}, 1.5),
                   palette::gold[tone::glint]);
}

void memory_icon(Easel& easel) {
    paint_sword(easel, {{12, 17.5}, -90, 17, 4.3}, brightened(palette::gold));
    const Figure use = polygon({{0, -3.4}, {3, 0}, {0, 3.4}, {-3, 0}});
    easel.emboss((use.moved({4, 4.5}) | use.moved({4, 12})).mirrored(12), brightened(palette::gem), 1);
}

/// A chart that has taken root.
void roots_icon(Easel& easel) {
    const Figure root = stroke({{12, 12}, {8, 16}, {3.5, 17}, {2, 21}}, 2.4) |
                        stroke({{8.5, 16}, {7.5, 22}}, 1.8) | stroke({{12, 7}, {12, 22}}, 3.6);
    easel.emboss(root.mirrored(12), brightened(palette::wood), 1);
    easel.fill(stroke({{12, 11}, {5, 7}}, 2).mirrored(12), palette::gold[tone::base]);
    easel.emboss(disc({4.5, 6.5}, 3.5).mirrored(12) | disc({12, 4.3}, 3.4), brightened(palette::gold), 1);
}

}  // namespace

void add_card_icons(SheetWriter& sheet) {
    add_icon_set(sheet, {{"frost", frost_icon},       {"dread", dread_icon},
                         {"thrall", thrall_icon},     {"riposte", riposte_icon},
                         {"ember", ember_icon},       {"crescent", crescent_icon},
                         {"ricochet", ricochet_icon}, {"keen", keen_icon},
                         {"vigor", vigor_icon},       {"leech", leech_icon},
                         {"storm", storm_icon},       {"quake", quake_icon},
                         {"aegis", aegis_icon},       {"wellspring", wellspring_icon},
                         {"glass", glass_icon},       {"verdict", verdict_icon},
                         {"tithe", tithe_icon},       {"pyre", pyre_icon},
                         {"bulwark", bulwark_icon},   {"phoenix", phoenix_icon},
                         {"reap", reap_icon},         {"backlash", backlash_icon},
                         {"shock", shock_icon},       {"chorus", chorus_icon},
                         {"suture", suture_icon},     {"memory", memory_icon},
                         {"roots", roots_icon}});
}

}  // namespace forge
