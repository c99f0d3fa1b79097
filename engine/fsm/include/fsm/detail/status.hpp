#pragma once

#include <cstdint>

namespace fsm::detail {

enum class Phase : std::uint8_t {
    idle = 0x00,
    busy = 0x40,     ///< A call on the machine is running, so what its callbacks ask for must wait.
    wanted = 0x80,   ///< It is busy, and something waits.
    stopped = 0xc0,  ///< Before `start`, and after `shutdown`.
};

/// The current state and the phase share a `Word`. So the search for an idle machine's state also finds out
/// whether it is idle, and a tick spends no instruction on that.
template <class Word>
class Status {
public:
    constexpr Status(int state, Phase phase) : both_{static_cast<Both>(state | bits_of(phase))} {}

    [[nodiscard]] constexpr int state() const { return static_cast<int>(both_) & state_bits; }
    [[nodiscard]] constexpr Phase phase() const {
        return static_cast<Phase>((static_cast<int>(both_) & ~state_bits) >> shift);
    }
    [[nodiscard]] constexpr bool in_call() const {
        return phase() == Phase::busy || phase() == Phase::wanted;
    }

    /// An idle machine comes before any that is not, and they go by state.
    friend constexpr bool operator==(Status one, Status other) { return one.both_ == other.both_; }
    friend constexpr bool operator>(Status one, Status other) { return one.both_ > other.both_; }

    /// Goes from idle, where it must be, to busy.
    constexpr void leave_idle() { both_ = static_cast<Both>(static_cast<int>(both_) + bits_of(Phase::busy)); }

    /// Goes from busy to idle, and from any other phase nowhere.
    constexpr bool try_to_rest() {
        const auto rested = static_cast<Word>(static_cast<int>(both_) ^ bits_of(Phase::busy));
        if (rested > state_bits) return false;
        both_ = static_cast<Both>(rested);
        return true;
    }

    constexpr void set(int state) { *this = {state, phase()}; }
    constexpr void set(Phase phase) { *this = {state(), phase}; }

private:
    /// A compiler must assume that any write changes a plain byte, but not one with a type of its own.
    enum class Both : Word {};

    static constexpr int shift = 8 * (sizeof(Word) - 1);
    static constexpr int state_bits = (0x40 << shift) - 1;

    static constexpr int bits_of(Phase phase) { return static_cast<int>(phase) << shift; }

    Both both_;
};

}  // namespace fsm::detail
