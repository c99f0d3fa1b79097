#pragma once

#include <cstdint>

#include <fsm/fsm.hpp>

// What the line under a puzzle's header says, as a chart.
namespace screens {

class PuzzleRoom;

enum class PuzzleRemark : std::uint8_t { note, nothing, hint, first_hint, second_hint };

namespace puzzle_remark {

struct Act {};  ///< The player moves the cursor, picks a part up or plays.
struct Ask {};
struct Win {};

bool has_a_hint(const PuzzleRoom& room);
bool has_two_hints(const PuzzleRoom& room);

inline constexpr auto chart = [] {
    using enum PuzzleRemark;
    fsm::Chart<PuzzleRemark, PuzzleRoom, fsm::Events<Act, Ask, Win>> remark{"puzzle_remark"};
    remark.state(hint).children(first_hint, second_hint);

    remark.from(note).to(nothing).on<Act>();
    remark.from(note, nothing).to(hint).on<Ask>().when<has_a_hint>();
    remark.from(first_hint).to(second_hint).on<Ask>().when<has_two_hints>();
    remark.from(first_hint, second_hint, nothing).to(note).on<Ask>();
    remark.from(hint).to(nothing).on<Win>();
    return remark;
}();

}  // namespace puzzle_remark
}  // namespace screens
