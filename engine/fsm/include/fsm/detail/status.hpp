#pragma once

#include <bit>
#include <cstdint>

namespace fsm::detail {

enum class Phase : std::uint8_t {
    idle = 0x00,
    busy = 0x40,     ///< A call on the machine is running, so what its callbacks ask for must wait.
    wanted = 0x80,   ///< It is busy, and something waits.
    stopped = 0xc0,  ///< Before `start`, and after `shutdown`.
};

/// The current state and the phase share a byte. So the search for an idle machine's state also finds out
/// whether it is idle, and a tick spends no instruction on that.
class PackedStatus {
public:
    constexpr PackedStatus(int state, Phase phase)
        : byte_{static_cast<Byte>(state | static_cast<int>(phase))} {}

    [[nodiscard]] constexpr int state() const { return static_cast<int>(byte_) & state_bits; }
    [[nodiscard]] constexpr Phase phase() const {
        return static_cast<Phase>(static_cast<int>(byte_) & ~state_bits);
    }
    [[nodiscard]] constexpr bool in_call() const {
        return phase() == Phase::busy || phase() == Phase::wanted;
    }

    /// An idle machine comes before any that is not, and they go by state.
    friend constexpr bool operator==(PackedStatus one, PackedStatus other) {
        return one.byte_ == other.byte_;
    }
    friend constexpr bool operator>(PackedStatus one, PackedStatus other) { return one.byte_ > other.byte_; }

    /// Goes from idle, where it must be, to busy.
    constexpr void leave_idle() {
        byte_ = static_cast<Byte>(static_cast<int>(byte_) + static_cast<int>(Phase::busy));
    }

    /// Goes from busy to idle, and from any other phase nowhere.
    constexpr bool try_to_rest() {
        const auto rested =
            static_cast<std::uint8_t>(static_cast<int>(byte_) ^ static_cast<int>(Phase::busy));
        if (rested > state_bits) return false;
        byte_ = static_cast<Byte>(rested);
        return true;
    }

    constexpr void set(int state) { *this = {state, phase()}; }
    constexpr void set(Phase phase) { *this = {state(), phase}; }

private:
    /// A compiler must assume that any write changes a plain byte, but not one with a type of its own.
    enum class Byte : std::uint8_t {};

    static constexpr int state_bits = 0x3f;

    Byte byte_;
};

/// The same in two bytes, for more than 64 states, and for regions, where the current state changes often.
class SplitStatus {
public:
    constexpr SplitStatus(int state, Phase phase) : state_{static_cast<Byte>(state)}, phase_{phase} {}

    [[nodiscard]] constexpr int state() const { return static_cast<int>(state_); }
    [[nodiscard]] constexpr Phase phase() const { return phase_; }
    [[nodiscard]] constexpr bool in_call() const { return phase_ == Phase::busy || phase_ == Phase::wanted; }

    friend constexpr bool operator==(const SplitStatus& one, const SplitStatus& other) {
        return std::bit_cast<std::uint16_t>(one) == std::bit_cast<std::uint16_t>(other);
    }

    constexpr void leave_idle() { phase_ = Phase::busy; }

    constexpr bool try_to_rest() {
        if (phase_ != Phase::busy) return false;
        phase_ = Phase::idle;
        return true;
    }

    constexpr void set(int state) { state_ = static_cast<Byte>(state); }
    constexpr void set(Phase phase) { phase_ = phase; }

private:
    enum class Byte : std::uint8_t {};

    Byte state_;
    Phase phase_;
};

}  // namespace fsm::detail
