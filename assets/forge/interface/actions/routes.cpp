// The pictures of actions that say where to walk.
#include "assets/forge/interface/actions/calm.hpp"

namespace forge {
namespace {

/// An arrow up a road.
void straight_ahead_picture(const Sketch& sketch) {
    sketch.fill(block({-1.5, -3}, {1.5, 10}) | arrowhead({0, -11}, -90, 8), pale);
    sketch.fill((block({-9, -1}, {-6, 3}) | block({-9, 5}, {-6, 8})).mirrored(0), deep);
}

Figure right_turn() {
    return block({-7.5, 0}, {-3, 9}) | arc(5, 180, 270, 4.4).moved({-0.3, 1.3}) | arrowhead({10, -3.8}, 0, 9);
}

void turn_picture(const Sketch& sketch) { sketch.fill(right_turn(), pale); }

void turn_left_picture(const Sketch& sketch) {
    sketch.fill({[right = right_turn()](Spot spot) { return right.holds({-spot.x, spot.y}); }}, pale);
}

void turn_round_picture(const Sketch& sketch) {
    sketch.fill(block({-9, -3}, {-6, 8}) | arc(5.3, 180, 360, 3.2).moved({-2.3, -3}) |
                    block({1.5, -3}, {4.5, 3}) | arrowhead({3, 10}, 90, 8.5),
                pale);
}

/// A map pin.
void go_to_picture(const Sketch& sketch) {
    sketch.fill(oval({0, 8.5}, {7, 2.4}), deep);
    sketch.solid((disc({0, -4}, 6.8) | polygon({{-5.6, 0}, {5.6, 0}, {0, 10}})) - disc({0, -4.5}, 2.8), calm);
}

/// A round of three posts.
void patrol_picture(const Sketch& sketch) {
    sketch.fill(stroke({{0, -7.5}, {7, 4.5}, {-7, 4.5}, {0, -7.5}}, 2.4), deep);
    sketch.fill(disc({0, -7.5}, 3.5) | disc({-7.2, 4.5}, 3.5).mirrored(0), pale);
}

void follow_leader_picture(const Sketch& sketch) {
    sketch.fill(pawn({-6, 7}, 12), deep);
    sketch.solid(pawn({4.5, 8}, 17.5), calm);
}

void wander_picture(const Sketch& sketch) {
    sketch.fill(
        stroke({{-9, 5}, {-9, -2}, {-6.5, -6}, {-3, -4.5}, {-2, 4}, {1, 7.5}, {4.5, 5}, {5, -1}}, 2.8), deep);
    sketch.fill(arrowhead({6, -9}, -84, 7), pale);
}

template <int Degrees>
void compass_picture(const Sketch& sketch) {
    sketch.fill((block({-9, -3}, {2, 3}) | polygon({{0, -10}, {11, 0}, {0, 10}})).turned(Degrees), pale);
}

void stand_picture(const Sketch& sketch) {
    sketch.fill(block({-9, 6}, {9, 9}), deep);
    sketch.solid(pawn({0, 6}, 17), calm);
}

}  // namespace

void add_route_pictures(SheetWriter& sheet) {
    add_action_set(sheet, {{"march", straight_ahead_picture},
                           {"turn", turn_picture},
                           {"go_to", go_to_picture},
                           {"patrol", patrol_picture},
                           {"follow", follow_leader_picture},
                           {"wander", wander_picture},
                           {"any/turn_left", turn_left_picture},
                           {"any/turn_round", turn_round_picture},
                           {"any/north", compass_picture<270>},
                           {"any/east", compass_picture<0>},
                           {"any/south", compass_picture<90>},
                           {"any/west", compass_picture<180>},
                           {"any/stand", stand_picture}});
    sheet.alias("any/sleep", "still");
}

}  // namespace forge
