// The pictures of actions that are no attacks. They are all in pale blue, so that the attacks stand out.
#include "assets/forge/interface/actions/calm.hpp"

namespace forge {
namespace {

Figure heater_shield(double half_width) {
    return polygon({{0.01, -1.2}, {-1, -0.9}, {-0.95, 0.3}, {0.01, 1.35}}).mirrored(0).scaled(half_width);
}

void still_picture(const Sketch& sketch) {
    const auto letter = [](Spot middle, double half, double width) {
        return stroke({{-half, -half}, {half, -half}, {-half, half}, {half, half}}, width).moved(middle);
    };
    sketch.fill(letter({-3.5, 3}, 4, 2.2), pale);
    sketch.fill(letter({5, -5}, 2.5, 1.6), deep);
}

void dead_picture(const Sketch& sketch) {
    sketch.solid(oval({0, -2}, {8, 7}) | block({-5, 2}, {5, 9}), calm);
    sketch.fill((disc({-3.5, -1}, 2.3) | block({-2, 6}, {-1, 9})).mirrored(0), palette::ink);
}

void close_in_picture(const Sketch& sketch) {
    const Figure chevron = polygon({{0, -7}, {4, -7}, {10, 0}, {4, 7}, {0, 7}, {6, 0}});
    sketch.fill(chevron.moved({-8, 0}), deep);
    sketch.fill(chevron.moved({0, 0}), pale);
}

void keep_distance_picture(const Sketch& sketch) {
    sketch.fill(block({-10, -6}, {-8, 6}).mirrored(0), deep);
    sketch.fill((block({-4, -1}, {0, 1}) | arrowhead({-7.5, 0}, 180, 5.5)).mirrored(0), pale);
}

void circle_picture(const Sketch& sketch) {
    sketch.fill(arc(8, -10, 255, 2.6) | arrowhead({6, -7}, 12, 6), pale);
    sketch.fill(disc({}, 2.6), deep);
}

void prowl_picture(const Sketch& sketch) {
    sketch.fill(arc(11, 225, 315, 2.6).moved({0, 6}) | arrowhead({-10.5, 2}, 125, 6).mirrored(0), pale);
    sketch.fill(disc({0, 6}, 3), deep);
}

void flee_picture(const Sketch& sketch) {
    sketch.fill(block({-4, -2}, {3, 2}) | arrowhead({-11, 0}, 180, 8), pale);
    sketch.fill(block({6, -7}, {9, 2}) | block({6, 4}, {9, 7}), deep);
}

void tunnel_picture(const Sketch& sketch) {
    sketch.fill(stroke({{-10, -3}, {-5, -3}, {-2, -7}, {2, -7}, {5, -3}, {10, -3}}, 2.4), deep);
    sketch.fill(block({-9, 3}, {-6, 6}) | block({-4, 3}, {3, 6}) | arrowhead({9, 4.5}, 0, 6), pale);
}

void watch_picture(const Sketch& sketch) {
    sketch.fill(disc({0, 6}, 12) & disc({0, -6}, 12), pale);
    sketch.fill(disc({}, 4.4), deep);
    sketch.fill(disc({}, 2.2), palette::ink);
}

void slip_picture(const Sketch& sketch) {
    sketch.fill(stroke({{-8, 7}, {2, 5}, {-5, -1}, {3, -4}}, 2.4), deep);
    sketch.fill(arrowhead({9.5, -6.5}, -22, 7), pale);
}

void entrance_picture(const Sketch& sketch) {
    sketch.solid(polygon({{0.1, -8}, {-4, 0}, {-9.5, -6}, {-7.5, 7}, {0.1, 7}}).mirrored(0), calm);
    sketch.fill(block({-7, 3}, {7, 5}), deep);
}

/// A quill.
void rewire_picture(const Sketch& sketch) {
    sketch.solid(polygon({{-5, 0}, {0, -4.5}, {7, -4}, {13, 0}, {6, 3.6}, {0, 3}}).turned(-50), calm);
    sketch.fill(stroke({{-10, 0}, {6, 0}}, 1.5).turned(-50) | stroke({{-6, 8}, {-1, 9}, {2, 7}, {6, 8}}, 1.6),
                deep);
}

void brace_picture(const Sketch& sketch) {
    sketch.fill(arc(10, 155, 385, 2.2), deep);
    sketch.solid(pawn({0, 9}, 14), calm);
}

void block_picture(const Sketch& sketch) {
    sketch.solid(heater_shield(8), calm);
    sketch.fill(heater_shield(5.4) & block({0, -12}, {12, 12}), deep);
}

void trade_picture(const Sketch& sketch) {
    const Figure arrow = block({-8, -6}, {3, -3}) | arrowhead({9, -4.5}, 0, 6);
    sketch.fill(arrow, pale);
    sketch.fill(arrow.turned(180), deep);
}

void swap_minions_picture(const Sketch& sketch) {
    sketch.fill(pawn({-5, 9}, 11).mirrored(0), pale);
    sketch.fill((block({-4, -7.5}, {0, -5.5}) | arrowhead({-8, -6.5}, 180, 4.5)).mirrored(0), deep);
}

void stoke_picture(const Sketch& sketch) {
    sketch.fill(flame({0, 10}, 20), deep);
    sketch.fill(flame({0, 10}, 12), pale);
}

void summon_picture(const Sketch& sketch) {
    sketch.fill(oval({0, 6}, {10, 4.4}) - oval({0, 6}, {7, 2.4}), deep);
    sketch.solid(pawn({0, 6}, 16), calm);
}

void summon_guards_picture(const Sketch& sketch) {
    sketch.fill(pawn({-6.5, 5}, 12).mirrored(0), deep);
    sketch.solid(pawn({0, 9}, 17), calm);
}

/// An hourglass.
void wait_picture(const Sketch& sketch) {
    sketch.fill(polygon({{-6, -8}, {6, -8}, {0, 2}}).repeated(2, {}), deep);
    sketch.fill(block({-7, -9}, {7, -7}).repeated(2, {}) | polygon({{-4, 7}, {0, 2}, {4, 7}}), pale);
}

void stunned_picture(const Sketch& sketch) {
    sketch.fill(oval({0, 1}, {11, 5.5}) - oval({0, 1}, {9, 3.6}), deep);
    sketch.fill(star(5, 6, 2.7).moved({-4, 4}) | star(5, 5, 2.2).moved({5, -4}), pale);
}

/// A spade.
void dig_picture(const Sketch& sketch) {
    sketch.fill(block({-1, -9}, {1, 2}) | block({-4, -10}, {4, -8}), deep);
    sketch.solid(polygon({{-5.5, 0}, {5.5, 0}, {5, 6}, {0, 11}, {-5, 6}}), calm);
}

/// Footprints.
void follow_picture(const Sketch& sketch) {
    const Figure print = oval({0, -2}, {2.8, 4}) | oval({0, 4.6}, {2.2, 1.8});
    sketch.fill(print.moved({-4, 2.5}), deep);
    sketch.fill(print.moved({4, -3}), pale);
}

/// A pennant.
void march_picture(const Sketch& sketch) {
    sketch.fill(block({-6, -10}, {-4, 10}), deep);
    sketch.solid(polygon({{-4, -8}, {10, -7}, {5, -3}, {10, 1}, {-4, 2}}), calm);
}

void knockback_picture(const Sketch& sketch) {
    sketch.fill(star(6, 6, 2.6).moved({6, -2}), deep);
    sketch.solid(pawn({}, 17).turned(-32).moved({1, 8}), calm);
}

/// One who looks over a shield.
void hide_picture(const Sketch& sketch) {
    sketch.fill(disc({0, -5}, 5.5), deep);
    sketch.fill(block({-3, -6}, {-1, -4}).mirrored(0), palette::ink);
    sketch.solid(polygon({{-9, -2}, {9, -2}, {8, 6}, {0, 11}, {-8, 6}}), calm);
}

}  // namespace

void add_movement_pictures(SheetWriter& sheet) {
    add_action_set(sheet, {{"still", still_picture},
                           {"dead", dead_picture},
                           {"close_in", close_in_picture},
                           {"keep_distance", keep_distance_picture},
                           {"circle", circle_picture},
                           {"prowl", prowl_picture},
                           {"flee", flee_picture},
                           {"tunnel", tunnel_picture},
                           {"watch", watch_picture},
                           {"slip", slip_picture},
                           {"entrance", entrance_picture},
                           {"rewire", rewire_picture},
                           {"brace", brace_picture},
                           {"block", block_picture},
                           {"trade", trade_picture},
                           {"swap_minions", swap_minions_picture},
                           {"stoke", stoke_picture},
                           {"summon", summon_picture},
                           {"summon_guards", summon_guards_picture},
                           {"wait", wait_picture},
                           {"brute/stunned", stunned_picture},
                           {"burrower/dig", dig_picture},
                           {"slime/follow", follow_picture},
                           {"sentinel/move", march_picture},
                           {"sentinel/knockback", knockback_picture},
                           {"skeleton/hide", hide_picture}});
    for (const char* name : {"burrower/dazed", "warden/reeling"}) sheet.alias(name, "brute/stunned");
    for (const char* name : {"slime/move", "skeleton/aggro", "mite/move"}) sheet.alias(name, "close_in");
    sheet.alias("shade/flinch", "sentinel/knockback");
}

}  // namespace forge
