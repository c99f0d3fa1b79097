#pragma once

#include <cstdint>
#include <vector>

#include <fsm/listing.hpp>

namespace content::puzzles {

/// What a player may change. Scripts name them so.
enum class EditKind : std::uint8_t { actions, arrow, conditions };

/// A state or a row, by its place in one of the charts that are on show.
struct Place {
    int chart = 0;
    int number = 0;

    friend auto operator<=>(Place, Place) = default;
};

/// Where an arrow may point.
struct Destination {
    int state = 0;
    fsm::History history = fsm::History::forget;

    friend bool operator==(Destination, Destination) = default;
};

/// One of the player's edits.
struct Edit {
    EditKind kind{};
    Place one;
    Place other;     ///< Of a swap.
    Destination to;  ///< Of an arrow.

    friend bool operator==(const Edit&, const Edit&) = default;
};

/// Charts whose parts can be picked up and put down: those of a puzzle, or the one in the Workshop.
class Editable {
public:
    virtual ~Editable() = default;

    [[nodiscard]] virtual std::vector<Place> open_places(EditKind kind) const = 0;
    [[nodiscard]] virtual Destination end_of(Place row) const = 0;
    /// Each that changes something and touches no lock, once.
    [[nodiscard]] virtual std::vector<Edit> possible_edits() const = 0;
};

}  // namespace content::puzzles
