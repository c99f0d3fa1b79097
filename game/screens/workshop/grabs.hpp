#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/content/workshop/design.hpp"
#include "game/screens/workshop/panel.hpp"
#include "game/sim/basics/area.hpp"

namespace screens {

class Bench;

/// Something on the floor that can be dragged.
struct Grab {
    enum class Sort : std::uint8_t { reach, distance, sight, corner, body, block };

    Sort sort{};
    sim::Vec at{};
    std::string words;
    /// Takes it to that place, if it may go there.
    std::function<void(content::workshop::Design& design, sim::Vec to)> move;
    Panel::SheetMaker sheet;        ///< None for a number, which is on the sheet of its state or arrow.
    std::optional<sim::Area> area;  ///< What a number comes to.
};

/// The numbers of the part that the cursor is on, and then all that is placed. They keep their order while
/// one is moved.
[[nodiscard]] std::vector<Grab> grabs_of(Bench& bench);

}  // namespace screens
