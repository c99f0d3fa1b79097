#include <cmath>

#include "assets/forge/scenery/devices/devices.hpp"
#include "assets/forge/scenery/noise.hpp"

namespace scenery {
namespace {

/// Paler than a crate, as if newly sawn.
constexpr Material pine = forge::matte(forge::shades(0x2a1620, 0x6a4030, 0xa06c40, 0xcc9c60, 0xecd098));

struct Board {
    Vec centre;
    float tilt;  ///< From level, in degrees.
    float half_length;
    int shade;
};

/// A row of uneven stakes at the back, and a nailed cross in front.
constexpr std::array<Board, 8> barricade_boards{{{{-11, 7, 12}, 95, 12, 0},
                                                 {{0, 7, 14}, 89, 14, 0},
                                                 {{11, 7, 12}, 85, 12, 0},
                                                 {{0, 4, 15}, 4, 15.5F, -1},
                                                 {{-11, -13, 12}, 91, 13, -1},
                                                 {{11, -13, 12}, 88, 13, -1},
                                                 {{0, -17, 12}, 36, 17.5F, 1},
                                                 {{0, -22, 15}, -36, 17.5F, 1}}};

void add_board(Model& model, const Place& place, Vec half, const Material& wood, bool nailed) {
    const auto sawn = [&](Vec p) {
        const Vec out = glm::abs(p) - half;
        // One end is splintered to a point.
        return std::max({out.x, out.y, out.z, (std::abs(p.z - 0.6F) * 1.2F - p.x - half.x - 0.6F) * 0.6F});
    };
    model.part();
    model.solid(place, half.x + 2, sawn, [&](Vec p) {
        if (nailed && std::hypot(std::abs(p.x) - half.x + 5, p.z) < 0.9F) return iron.flat(1);
        const bool grain = std::abs(p.z + 0.6F) < 0.55F && forge::stripe(p.x + place.origin.z, 13, 6);
        return wood.darker(grain ? 1 : 0);
    });
}

Picture whole_barricade() {
    Model model;
    for (const Board& board : barricade_boards) {
        add_board(model, Place{board.centre}.rolled(board.tilt), {board.half_length, 1, 3},
                  pine.lighter(board.shade), board.shade > 0);
    }
    return model.render();
}

/// Each board snaps in two. The splinters have landed when `flown` is 1.
Picture burst_barricade(float flown) {
    Model model;
    Dice dice(5);
    int index = 0;
    for (const Board& board : barricade_boards) {
        for (const float end : {-0.5F, 0.5F}) {
            const Vec from = Place{board.centre}.rolled(board.tilt)(end * board.half_length, 0, 0);
            const Vec landing = Place{}.yawed(137.0F * index)(5 + 0.8F * index, 0, 0) * Vec{1, 1.5F, 0};
            const Vec arc = Vec{from.x * 0.7F, 0, 12} * forge::sine(180 * flown);
            const Place place = Place{glm::mix(from, landing, flown) + arc}
                                    .yawed(dice.between(-90, 90) * flown)
                                    .rolled(board.tilt * (1 - flown))
                                    .pitched(-90 * flown);
            // Half of them go to dust, or the wreck would still look like a barrier.
            if (++index % 2 == 0 && flown > 0.7F) continue;
            const Vec half =
                glm::mix(Vec{board.half_length * 0.45F, 1.3F, 3}, Vec{dice.between(3, 6), 0.5F, 1.6F}, flown);
            add_board(model, place, half, pine.lighter(flown < 1 ? board.shade : -(index / 2 % 2)), false);
        }
    }
    return model.render();
}

}  // namespace

forge::SheetWriter barricade_sheet() {
    forge::SheetWriter sheet;
    add_frames(sheet, "idle", {whole_barricade()});
    add_frames(sheet, "dead",
               {burst_barricade(0.12F), burst_barricade(0.4F), burst_barricade(0.75F), burst_barricade(1)});
    return sheet;
}

}  // namespace scenery
