#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <fsm/detail/roster.hpp>
#include <fsm/fsm.hpp>

// Many machines on one chart, which are updated a state at a time. When machines are updated one by one, most
// of a tick's cost is a mispredicted branch on the state.

namespace fsm {

inline constexpr std::size_t max_members = std::size_t{1} << 24;

/// The calls that `Crowd` and `RuntimeCrowd` share. A member is a whole machine, and has the index of its
/// actor in your own container. `actors[index]` may give the actor or a pointer to it.
///
/// The lists only say where to look: a member that is not where it was listed is updated by itself. So any
/// call may be made on a member at any time, even from another's callback.
template <class Member, class Program>
class BasicCrowd {
protected:
    using Features = typename Program::Chart::Features;
    using Seat = detail::Seat;
    using Verdicts = detail::Roster::Verdicts;

    static_assert(!Features::coroutines,
                  "fsm: a crowd takes no chart with fsm::Coroutines, since its members are copied and saved");

public:
    using Actor = typename Member::Actor;

    /// Starts a new machine at that index, as `start` does.
    void join(std::size_t index, Actor& actor, auto... state) {
        Member& member = (*this)[index];
        if (member.running()) refuse("member " + std::to_string(index) + " has joined already");
        refuse_in_update("join");
        member = blank();
        member.start(actor, state...);
    }

    /// Runs its exits. The index is then free.
    void leave(std::size_t index, Actor& actor) {
        if (index < size()) (*this)[index].shutdown(actor);
    }

    [[nodiscard]] bool has(std::size_t index) const { return index < size() && (*this)[index].running(); }

    /// How many members it has. It counts them afresh.
    [[nodiscard]] std::size_t count() const {
        std::size_t found = 0;
        for (std::size_t index = 0; index < size(); ++index) found += has(index) ? 1 : 0;
        return found;
    }

    /// The machine at that index, which is stopped if there is no member. It never moves in memory.
    [[nodiscard]] Member& operator[](std::size_t index) {
        if (index >= size()) grow_to(index);
        was_called_on_ = true;
        return blocks_[index / detail::block_size].members[index % detail::block_size];
    }

    [[nodiscard]] const Member& operator[](std::size_t index) const {
        if (index >= size()) refuse("no member has had the index " + std::to_string(index));
        return blocks_[index / detail::block_size].members[index % detail::block_size];
    }

    void physics_update(auto&& actors) {
        each_member(actors, [](Member& member, Actor& actor) { member.physics_update(actor); });
    }

    /// Sends the event to every member.
    void send(auto&& actors, const auto& event) {
        each_member(actors, [&](Member& member, Actor& actor) { member.send(actor, event); });
    }

    /// Each member's snapshot, and the order in which they are updated.
    [[nodiscard]] Snapshot snapshot() const {
        refuse_in_update("snapshot");
        detail::ByteWriter<Snapshot> out;
        out.put(detail::Format::crowd, size());
        for (const Block& block : blocks_) {
            block.roster.each_list([&](int list, std::span<const Seat> seats) {
                for (const Seat seat : seats) {
                    out.put(seat, list);
                    out.put_text(block.members[seat].snapshot());
                }
            });
        }
        detail::append_checksum(out.bytes);
        return std::move(out.bytes);
    }

    /// As on a machine, for every member or for none.
    [[nodiscard]] Restored restore(std::span<const std::uint8_t> bytes, std::same_as<Losses> auto&... lost) {
        refuse_in_update("restore");
        std::vector<SavedMember> saved;
        if (!decode(bytes, saved)) return Restored::corrupt;
        Member trial = blank();
        for (const SavedMember& member : saved) {
            Losses ignored;
            const Restored result =
                sizeof...(lost) > 0 ? trial.restore(member.bytes, ignored) : trial.restore(member.bytes);
            if (result != Restored::yes) return result;
        }

        if (saved.size() > size()) grow_to(saved.size() - 1);
        const Snapshot absent = blank().snapshot();
        for (std::size_t index = saved.size(); index < size(); ++index)
            saved.push_back({static_cast<Seat>(index % detail::block_size), others(), absent});
        for (std::size_t first = 0; first < size(); first += detail::block_size) {
            Block& block = blocks_[first / detail::block_size];
            std::vector<Seat> order;
            std::array<int, detail::block_size> lists{};
            for (const SavedMember& member : std::span{saved}.subspan(first, block.members.size())) {
                Member& machine = block.members[member.seat];
                if constexpr (requires { program_.shared; }) {
                    if (machine.program_.unedited() != program_.shared)
                        machine = blank();  // It was reloaded alone.
                }
                (void)machine.restore(member.bytes, lost...);
                order.push_back(member.seat);
                lists[member.seat] = member.list < others() && program_.tree().leaves.has(member.list)
                                         ? member.list
                                         : others();
            }
            block.roster.refill(order, [&](Seat seat) { return lists[seat]; });
        }
        return Restored::yes;
    }

protected:
    explicit BasicCrowd(Program program) : program_{std::move(program)} {}

    /// Gives the actor of each seat of a block. Where they lie side by side, it looks their address up only
    /// once.
    [[nodiscard]] static auto actors_from(auto& actors, std::size_t first) {
        const auto as_actor = [](auto&& item) -> Actor& {
            if constexpr (std::is_convertible_v<decltype(item), Actor&>) {
                return item;
            } else {
                return *item;
            }
        };
        if constexpr (requires { std::data(actors); }) {
            const auto items = std::data(actors) + std::min(first, std::size(actors));
            return [as_actor, items](std::size_t seat) -> Actor& { return as_actor(items[seat]); };
        } else {
            return [as_actor, &actors, first](std::size_t seat) -> Actor& {
                return as_actor(actors[first + seat]);
            };
        }
    }

    /// The list after those of the states. It has the stopped machines, and those on charts of their own.
    [[nodiscard]] int others() const { return program_.chart().state_count(); }

    [[nodiscard]] bool shares_the_chart([[maybe_unused]] const Member& member) const {
        if constexpr (requires { member.definition(); }) return member.definition() == program_.shared;
        return true;
    }

    [[nodiscard]] int list_of(const Member& member) const {
        return member.running() && shares_the_chart(member) ? member.status_.state() : others();
    }

    /// `run(list, members, actor_of, seats, verdicts)` updates one list of one block.
    void update_lists(auto& actors, auto&& run) {
        refuse_in_update("update");
        require_actors(std::size(actors));
        Visit visiting{*this};
        in_update_.is_set = true;
        for (std::size_t first = 0; first < size(); first += detail::block_size) {
            Block& block = blocks_[first / detail::block_size];
            const auto actor_of = actors_from(actors, first);
            visiting.block = &block;
            if (size() * (sizeof(Member) + sizeof(Actor)) > cached_bytes) fetch(block, actor_of);
            block.roster.pass(
                [&](int list, std::span<const Seat> seats, Verdicts& verdicts) {
                    run(list, block.members.data(), actor_of, seats, verdicts);
                },
                [&](Seat seat) { return list_of(block.members[seat]); });
        }
        visiting.block = nullptr;
    }

    /// For a member that is not where it was listed. It is seldom called, so it stays out of the loops.
    FSM_NO_INLINE static void update_stray(Member& member, Actor& actor) { member.update(actor); }

    /// Updates a list as machines by themselves are.
    void update_singly(int list, Member* members, auto actor_of, std::span<const Seat> seats,
                       Verdicts& verdicts, auto... step) const {
        for (const Seat seat : seats) {
            if (members[seat].running()) members[seat].update(actor_of(seat), step...);
            *(list_of(members[seat]) == list ? verdicts.stayed : verdicts.moved)++ = seat;
        }
    }

    /// Changes each machine with `change(member, index)`, and makes lists for this chart.
    void change_chart(Program program, auto& actors, auto&& change) {
        refuse_in_update("reload");
        require_actors(std::size(actors));
        program_ = std::move(program);
        for (Block& block : blocks_) {
            block.roster = detail::Roster{others() + 1};
            for (std::size_t seat = 0; seat < block.members.size(); ++seat) block.roster.grow();
        }
        for (std::size_t index = 0; index < size(); ++index) change((*this)[index], index);
    }

    [[nodiscard]] Member blank() const {
        if constexpr (requires { program_.shared; }) {
            return Member{program_.shared};
        } else {
            return {};
        }
    }

    FSM_NO_BYTES_IF_EMPTY Program program_;
    bool was_called_on_ = false;  ///< A member has been handed out, so it may have moved.

private:
    /// Room for all its members is taken at once, so that none ever moves.
    struct Block {
        explicit Block(int lists) : roster{lists} { members.reserve(detail::block_size); }
        Block(const Block& other) : roster{other.roster} {
            members.reserve(detail::block_size);
            members.insert(members.end(), other.members.begin(), other.members.end());
        }
        Block(Block&&) noexcept = default;
        Block& operator=(const Block& other) { return *this = Block{other}; }
        Block& operator=(Block&&) noexcept = default;
        ~Block() = default;

        std::vector<Member> members;
        detail::Roster roster;
    };

    /// If a callback throws, the block's lists are half written, so they are made afresh.
    struct Visit {
        BasicCrowd& crowd;
        Block* block = nullptr;

        ~Visit() {
            crowd.in_update_.is_set = false;
            if (block == nullptr) return;
            for (Member& member : block->members) {
                if (member.status_.in_call()) member.come_to_rest();
            }
            std::array<Seat, detail::block_size> seats{};
            std::iota(seats.begin(), seats.end(), Seat{0});
            block->roster.refill(std::span{seats}.first(block->members.size()),
                                 [&](Seat seat) { return crowd.list_of(block->members[seat]); });
        }
    };

    static constexpr std::size_t cached_bytes = std::size_t{8} << 20;

    /// A copy that was made during an update would have half-written lists.
    struct UpdateMark {
        bool is_set = false;

        UpdateMark() = default;
        UpdateMark(const UpdateMark& other) { *this = other; }
        UpdateMark(UpdateMark&&) noexcept = default;
        UpdateMark& operator=(const UpdateMark& other) {
            if (is_set || other.is_set)
                detail::fail("fsm: while a crowd is updated, a callback may not copy it");
            return *this;
        }
        UpdateMark& operator=(UpdateMark&&) noexcept = default;
        ~UpdateMark() = default;
    };

    struct SavedMember {
        Seat seat;
        int list;
        std::span<const std::uint8_t> bytes;
    };

    /// One more than the highest index so far.
    [[nodiscard]] std::size_t size() const {
        return blocks_.empty() ? 0
                               : (blocks_.size() - 1) * detail::block_size + blocks_.back().members.size();
    }

    [[noreturn]] FSM_NO_INLINE void refuse(const std::string& cause) const {
        detail::fail(std::string{program_.chart().name}.append(": ").append(cause));
    }

    void refuse_in_update(const char* call) const {
        if (in_update_.is_set)
            refuse(std::string{"while a crowd is updated, a callback may not call its "}.append(call));
    }

    void grow_to(std::size_t index) {
        refuse_in_update("join");
        if (index >= max_members) refuse("a crowd's indexes end at " + std::to_string(max_members - 1));
        while (size() <= index) {
            if (size() == blocks_.size() * detail::block_size) blocks_.emplace_back(others() + 1);
            blocks_.back().members.push_back(blank());
            blocks_.back().roster.grow();
        }
    }

    /// Lists jump about, and memory is quick only when it is read in order. So a crowd that is too large
    /// for the cache reads each block in order first.
    static void fetch(const Block& block, auto actor_of) {
        const auto read = [](const void* address) {
            (void)+*static_cast<const volatile unsigned char*>(address);
        };
        for (std::size_t seat = 0; seat < block.members.size(); ++seat) {
            const Member& member = block.members[seat];
            if (!member.running()) continue;
            read(&actor_of(seat));
            if constexpr (requires { member.clocks_.data(); }) {
                if (!member.clocks_.empty()) read(member.clocks_.data());
            }
        }
    }

    void each_member(auto& actors, auto&& call) {
        require_actors(std::size(actors));
        for (std::size_t index = 0; index < size(); ++index) {
            if (has(index)) call((*this)[index], actors_from(actors, index)(0));
        }
    }

    void require_actors(std::size_t actor_count) const {
        for (std::size_t index = actor_count; index < size(); ++index) {
            if (has(index)) refuse("member " + std::to_string(index) + " has no actor");
        }
    }

    /// False unless each block has each of its seats once.
    static bool decode(std::span<const std::uint8_t> bytes, std::vector<SavedMember>& saved) {
        auto in = detail::open_checked(bytes);
        if (in.get() != static_cast<std::uint64_t>(detail::Format::crowd)) return false;
        const std::size_t count = in.get_count();
        std::bitset<detail::block_size> seen;
        for (std::size_t index = 0; index < count && !in.failed; ++index) {
            const std::size_t first = index - index % detail::block_size;
            if (index == first) seen.reset();
            const auto seat = static_cast<Seat>(in.get(std::min(count - first, detail::block_size) - 1));
            in.failed = in.failed || seen.test(seat);
            seen.set(seat);
            saved.push_back({seat, in.get(max_states), in.get_bytes()});
        }
        return in.has_read_all() && count <= max_members;
    }

    UpdateMark in_update_;
    std::vector<Block> blocks_;
};

}  // namespace fsm
