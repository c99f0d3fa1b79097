#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "game/headless/session.hpp"

namespace headless {

/// All that was done in one game, by tick, from which any moment of it can be had again. A moment is named by
/// how many ticks have run, over all rooms.
class Tape {
public:
    /// A command, given once `tick` ticks had run. Nearly all are keys, so those take no more room than this.
    struct Cue {
        int tick = 0;
        int other = -1;  ///< Which of the tape's other commands it is, if it is not a key.
        input::Change change;

        [[nodiscard]] bool is_key() const { return other < 0; }
    };

    struct Room {
        int tick = 0;  ///< How many had run before its first.
        sim::RoomStart start;
    };

    struct Hash {
        int tick = 0;
        std::uint64_t value = 0;
    };

    /// Makes room for an hour of play, so that adding to it allocates nothing.
    Tape(std::shared_ptr<const sim::Rules> rules, const sim::RoomStart& start);

    /// For the tick after the last.
    void add(const Command& command);

    /// Takes in the tick that the session has just run, which is the tape's new last.
    void extend(const Session& session);

    /// Keeps the hash of a session that stands at the end. False if it has that already.
    bool seal(const Session& session);

    /// Forgets all that came after that moment, and the keys that were pressed in it.
    void cut(int tick);

    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] const std::shared_ptr<const sim::Rules>& rules() const { return rules_; }
    [[nodiscard]] Command command(const Cue& cue) const;
    [[nodiscard]] std::span<const Room> rooms() const { return rooms_; }
    [[nodiscard]] std::span<const Hash> hashes() const { return hashes_; }

    /// The ticks in which the hero lost health.
    [[nodiscard]] std::span<const int> wounds() const { return wounds_; }

    /// What was given once exactly that many ticks had run.
    [[nodiscard]] std::span<const Cue> cues_at(int tick) const;

    /// The room that is on screen at that moment.
    [[nodiscard]] const Room& room_at(int tick) const;

    /// Whether to give this cue when starting from that room's door. What was done at the door, keys apart,
    /// was done to the room before, and is in this one's start already.
    [[nodiscard]] static bool belongs_in(const Room& room, const Cue& cue) {
        return cue.is_key() || cue.tick > room.tick || room.tick == 0;
    }

private:
    std::shared_ptr<const sim::Rules> rules_;
    int length_ = 0;
    std::vector<Cue> cues_;
    std::vector<Command> others_;
    std::vector<Room> rooms_;
    std::vector<Hash> hashes_;
    std::vector<int> wounds_;
};

/// A session that does what a tape says. Box2D cannot be put back as it was, so the only way to an earlier
/// moment is a new playhead at the door of its room.
class Playhead {
public:
    /// The tape must outlive it.
    Playhead(const Tape& tape, const Tape::Room& room)
        : tape_{tape}, room_{room}, session_{tape.rules(), room.start, room.tick} {}

    /// Gives the commands for this moment, and runs a tick.
    void step();

    [[nodiscard]] int now() const { return session_.ticks(); }
    [[nodiscard]] const Session& session() const { return session_; }

private:
    const Tape& tape_;
    Tape::Room room_;
    Session session_;
};

}  // namespace headless
