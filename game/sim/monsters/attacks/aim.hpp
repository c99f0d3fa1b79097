#pragma once

#include <optional>

#include "game/sim/basics/area.hpp"
#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/fighter.hpp"

namespace sim {

/// Where an attack falls. It changes nothing, so the real warning and the preview of a trade both use it.
struct Aim {
    /// From where the body stands, the way that it faces.
    Aim(const Fighter& its_body, const Attack& its_attack, Target its_target)
        : body{its_body}, attack{its_attack}, target{its_target}, from{body.position}, direction{body.aim} {}

    const Fighter& body;
    const Attack& attack;
    Target target;
    Vec from;
    Vec direction;

    [[nodiscard]] Vec toward_target() const { return unit_or(target.place - from, direction); }
    /// Of the next blow.
    [[nodiscard]] Area area() const;
    /// Calls `visit(geyser, area)` for each that opens as the warning begins.
    void visit_geysers(const auto& visit) const {
        const std::optional<Geyser> geyser = geyser_at_target();
        for (int number = 0; geyser && number <= attack.geysers; ++number) {
            if (const auto place = place_of_geyser(number))
                visit(*geyser, Area::circle(*place, geyser->diameter / 2));
        }
    }
    /// How far the body must go first, to get at a friend. Nobody needs this for a foe: the row into the
    /// state says how near the foe must be.
    [[nodiscard]] Vec step_to_friend() const;

private:
    [[nodiscard]] float distance() const { return glm::distance(from, target.place); }
    [[nodiscard]] float room_along(Vec way, float most) const;
    [[nodiscard]] Area cone() const;
    [[nodiscard]] Area lane() const;
    [[nodiscard]] Vec landing_place() const;
    [[nodiscard]] Vec centre() const;
    [[nodiscard]] std::optional<Geyser> geyser_at_target() const;
    [[nodiscard]] std::optional<Vec> place_of_geyser(int number) const;
};

}  // namespace sim
