#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "game/headless/session.hpp"

namespace headless {

/// Every command of one game, by tick. Any moment of the game can be rebuilt from it. A moment is named by
/// the number of ticks that have run, over all rooms.
class Timeline {
public:
    /// A command, given once `tick` ticks had run. Nearly all are keys, which are stored inline.
    struct Entry {
        int tick = 0;
        int other = -1;  ///< Which of the timeline's other commands it is, if it is not a key.
        input::Change change;

        [[nodiscard]] bool is_key() const { return other < 0; }

        /// Whether it is given again when play starts at a room that began at `room_tick`. A command of that
        /// very tick is already part of the room's start, unless it is a key.
        [[nodiscard]] bool follows_start(int room_tick) const {
            return is_key() || tick > room_tick || room_tick == 0;
        }
    };

    struct Room {
        int tick = 0;  ///< How many had run before its first.
        sim::RoomStart start;
    };

    struct Hash {
        int tick = 0;
        std::uint64_t value = 0;
    };

    /// Reserves memory for an hour of play, so that adding to it allocates nothing.
    Timeline(std::shared_ptr<const sim::Rules> rules, const sim::RoomStart& start);

    /// For the tick after the last.
    void add(const Command& command);

    /// Adds the tick that the session has just run.
    void add_tick(const Session& session);

    /// Stores the hash of a session that is at the last tick. False if that hash is stored already.
    bool add_hash(const Session& session);

    /// Forgets all that came after that moment, and the keys that were pressed in it.
    void truncate(int tick);

    /// They must give the same game.
    void set_rules(std::shared_ptr<const sim::Rules> rules) { rules_ = std::move(rules); }

    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] const std::shared_ptr<const sim::Rules>& rules() const { return rules_; }
    [[nodiscard]] Command command(const Entry& entry) const;
    [[nodiscard]] std::span<const Room> rooms() const { return rooms_; }
    [[nodiscard]] std::span<const Hash> hashes() const { return hashes_; }

    /// The ticks in which the hero lost health.
    [[nodiscard]] std::span<const int> hits_taken() const { return hits_taken_; }

    /// What was given once exactly that many ticks had run.
    [[nodiscard]] std::span<const Entry> entries_at(int tick) const;

    /// The room that is on screen at that moment.
    [[nodiscard]] const Room& room_at(int tick) const;

    /// Gives the session its commands for this moment, and runs a tick. Box2D cannot restore an earlier
    /// state, so to go back, make a new session at the start of a room.
    void run_next_tick(Session& session) const;

private:
    std::shared_ptr<const sim::Rules> rules_;
    int length_ = 0;
    std::vector<Entry> entries_;
    std::vector<Command> others_;
    std::vector<Room> rooms_;
    std::vector<Hash> hashes_;
    std::vector<int> hits_taken_;
};

}  // namespace headless
