// The pictures of what fixtures do, and of signals and counters.
#include "assets/forge/interface/actions/calm.hpp"

namespace forge {
namespace {

Figure gateway() {
    return (disc({0, -1}, 10.4) & block({-12, -12}, {12, 0})) | block({-10.4, -1}, {10.4, 7.5});
}

Figure gate_opening() { return disc({0, -1}, 7.4) | block({-7.4, -1}, {7.4, 9}); }

void bar_picture(const Sketch& sketch) {
    sketch.fill(block({-9, -4.5}, {9, -1.5}) | block({-9, 3}, {9, 6}), deep);
    for (const double x : {-6.0, 0.0, 6.0}) {
        const double half = x == 0 ? 10.5 : 9;
        sketch.fill(block({x - 1.5, -half}, {x + 1.5, 9}), pale);
    }
}

void open_picture(const Sketch& sketch) {
    sketch.fill((block({-4.5, -9}, {-3, -3}) | block({-1.5, -9}, {0, -3})).mirrored(0), deep);
    sketch.fill(gateway() - gate_opening(), pale);
}

/// A headstone.
void die_picture(const Sketch& sketch) {
    sketch.solid(disc({0, -3.5}, 7.4) | block({-7.4, -3}, {7.4, 7}), calm);
    sketch.fill(block({-1.5, -7.5}, {1.5, 4.5}) | block({-4.5, -4.5}, {4.5, -1.5}), palette::ink);
    sketch.fill(block({-10, 6}, {10, 9}), deep);
}

void send_picture(const Sketch& sketch) {
    sketch.fill((disc({}, 3) | arc(8, -135, -45, 2.8)).moved({0, 7}), pale);
    sketch.fill(arc(14.5, -130, -50, 2.8).moved({0, 7}), deep);
}

/// An egg that cracks.
void spawn_picture(const Sketch& sketch) {
    const Figure egg = oval({0, 2.5}, {8, 7.6}) | (oval({0, 2.5}, {8, 13}) & block({-12, -12}, {12, 2.5}));
    sketch.solid(egg, calm);
    sketch.fill(egg & stroke({{-9, -2}, {-4, 2.5}, {0, -2}, {4, 2.5}, {9, -2}}, 2), palette::ink);
}

void add_one_picture(const Sketch& sketch) {
    sketch.fill(block({-10.5, -1.5}, {-1.5, 1.5}) | block({-7.5, -4.5}, {-4.5, 4.5}), deep);
    sketch.fill(
        block({3, -7.5}, {6, 7.5}) | block({0, 4.5}, {9, 7.5}) | polygon({{3.5, -8}, {3.5, -3}, {-1, -3}}),
        pale);
}

void reset_picture(const Sketch& sketch) {
    sketch.fill(stroke({{-3, 4}, {3, -4}}, 2), deep);
    sketch.fill(stroke({{0, -3}, {0, 3}}, 13) - stroke({{0, -3}, {0, 3}}, 6.6), pale);
}

/// A cell that has just divided.
void split_picture(const Sketch& sketch) {
    sketch.solid((disc({-3.5, 0}, 8) & block({-12, -12}, {-1.5, 12})).mirrored(0), calm);
    sketch.fill(disc({-6, 0}, 2.4).mirrored(0), deep);
}

void ring_picture(const Sketch& sketch) {
    sketch.fill(disc({0, 7.5}, 2.8) | disc({0, -9.5}, 2), deep);
    sketch.solid(disc({0, -3}, 5.6) | polygon({{-5.4, -3}, {5.4, -3}, {6, 2}, {10, 6}, {-10, 6}, {-6, 2}}),
                 calm);
}

/// A wolf's head, thrown back.
void howl_picture(const Sketch& sketch) {
    sketch.solid(polygon({{-7, 10},
                          {-6, 3},
                          {-12, -1},
                          {-6, -3},
                          {-3, -6},
                          {1, -10.5},
                          {2.5, -8},
                          {0.5, -2.5},
                          {5.5, -5.5},
                          {3.5, 2},
                          {5, 10}}),
                 calm);
    sketch.fill(disc({-3.5, -2}, 1.2), palette::ink);
    sketch.fill(arc(9.5, -62, 12, 2).moved({0.5, -1}), deep);
}

Figure lamp_bowl() { return oval({0, 3}, {9.5, 7.5}) & block({-12, 3}, {12, 12}); }

void lit_picture(const Sketch& sketch) {
    sketch.fill(
        polygon(
            {{-4, 3}, {-7, -1}, {-6.5, -7.5}, {-3, -4}, {1, -12.5}, {3.5, -4.5}, {7, -7}, {7, -1}, {4, 3}}),
        palette::white);
    sketch.fill(flame({0, 3}, 7), calm[tone::base]);
    sketch.fill(lamp_bowl(), deep);
}

void dark_picture(const Sketch& sketch) {
    sketch.fill(lamp_bowl(), deep);
    sketch.fill(stroke({{0, 0.5}, {-2, -3}, {2, -6}, {0, -9}}, 1.8), palette::pillar[tone::base]);
}

void down_picture(const Sketch& sketch) {
    sketch.fill(block({-9, 4.5}, {9, 7.5}), pale);
    sketch.fill(block({-1.5, -10.5}, {1.5, -4}) | arrowhead({0, 2.5}, 90, 8), deep);
}

void up_picture(const Sketch& sketch) {
    sketch.fill(block({-9, 4.5}, {9, 7.5}) | block({-3, -2}, {3, 5}), deep);
    sketch.solid(block({-7.5, -6}, {7.5, 0}), calm);
}

void spikes_picture(const Sketch& sketch) {
    for (const double x : {-6.0, 0.0, 6.0}) {
        sketch.fill(polygon({{x - 3, 5}, {x * 1.1, x == 0 ? -14 : -10}, {x + 3, 5}}), palette::white);
    }
    sketch.fill(block({-10, 4.5}, {10, 9}), palette::cape[tone::light]);
}

}  // namespace

void add_device_pictures(SheetWriter& sheet) {
    add_action_set(sheet, {{"bar", bar_picture},
                           {"die", die_picture},
                           {"send", send_picture},
                           {"spawn", spawn_picture},
                           {"add", add_one_picture},
                           {"reset", reset_picture},
                           {"any/open", open_picture},
                           {"any/split", split_picture},
                           {"any/ring", ring_picture},
                           {"any/howl", howl_picture},
                           {"any/lit", lit_picture},
                           {"any/dark", dark_picture},
                           {"any/down", down_picture},
                           {"any/up", up_picture},
                           {"any/stab", spikes_picture}});
    sheet.alias("any/shut", "bar");
}

}  // namespace forge
