#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/sim/monsters/compiled_kind.hpp"
#include "game/sim/monsters/files/blueprint.hpp"

namespace sim::files {

/// The numbers that a blueprint lists, beside those that every kind has.
class FileTuning final : public MonsterTuning {
public:
    FileTuning(const TuningTable& its_table, std::shared_ptr<const Blueprint> blueprint);

    [[nodiscard]] float number(NumberId id) const override {
        return std::visit([](auto value) { return static_cast<float>(value); },
                          values_[static_cast<std::size_t>(id)]);
    }
    [[nodiscard]] Attack attack_in(int state) const override;
    [[nodiscard]] const Blueprint& blueprint() const { return *blueprint_; }

private:
    std::shared_ptr<const Blueprint> blueprint_;
    std::vector<std::variant<int, float>> values_;
};

/// An event of its chart: its `block` has stopped a swing.
struct Blocked {};

/// A monster or a fixture whose kind is a file. Beyond what all monsters have, it remembers what its rows can
/// ask.
class FileMonster : public MonsterWith<FileTuning> {
public:
    explicit FileMonster(const Birth& birth);

    int patience = 0;  ///< In ticks, for a row with `after = "patience"`.
    int attacks_since_summons = 0;
    bool cut_short = false;     ///< It did not finish its last `wait` or `summon`.
    bool verb_is_done = false;  ///< Its state has come to its end, and no row has led out yet.
    Interrupted last_interruption;
    bool has_hit = false;  ///< With its latest attack.
    std::array<int, most_counters> counters{};

    // What has happened since it last tried its rows.
    std::array<int, most_listenings> senders_heard{};  ///< For each of the blueprint's listenings.
    bool was_hit = false;

    // Those whom it can aim at.
    ActorId maker;
    ActorId attacker;
    Vec home{};
    std::optional<Vec> last_seen;
    std::optional<Vec> heard_at;

    int generation = 0;
    std::string path_name;
    std::vector<Vec> round;  ///< The corners of its patrol, once it has begun one.
    std::size_t next_corner = 0;

    Vec tile{};                     ///< On the grid: where it stands, or is stepping to.
    bool is_between_beats = false;  ///< Only during an update, so `explain` tells of the next beat.

    [[nodiscard]] const Blueprint& blueprint() const { return tuning.blueprint(); }
    [[nodiscard]] bool is_on_the_grid() const { return blueprint().grid_ticks > 0; }
    [[nodiscard]] float real(const Action& action, Parameter parameter) const {
        return tuning.number(action[parameter]);
    }
    [[nodiscard]] int whole(const Action& action, Parameter parameter) const {
        return static_cast<int>(real(action, parameter));
    }
    /// Whom that action is aimed at now.
    [[nodiscard]] Target aim_of(const Action& action) const;

    [[nodiscard]] std::string_view group() const override { return group_; }
    [[nodiscard]] std::optional<Vec> next_tile() const override {
        return is_on_the_grid() ? std::optional{tile} : std::nullopt;
    }
    [[nodiscard]] Target target_in(int state) const override;
    [[nodiscard]] bool blocks(const Blow& blow) const override {
        return has_tag(Tag::blocks) && blow.source == Source::sword && poise.is_normal() && !is_exposed();
    }
    void provoked(const Blow& blow) override;
    void note_a_hit() override { has_hit = true; }
    void listen(const Signals& signals) override;
    void think() override;
    void settle() override;
    void note_transition(const fsm::Transition& transition) override;
    void hash_into(Hasher& hasher) const override;

protected:
    // Call these round each update of its chart.
    void before_rows();
    void after_rows();
    /// Call after each `physics_update`.
    void move_on_the_grid();

private:
    [[nodiscard]] physics::Filter collision_filter(Vec velocity) const override;
    [[nodiscard]] bool has_room_to_bar() const;

    std::string group_;
    int beat_ = 0;  ///< The last on which it tried its rows.
    bool may_step_ = true;
    bool bars_the_way_ = false;
};

/// While it lasts, the monster's target is the one that the action names. So a verb need not ask whose it is.
class AimedBy {
public:
    AimedBy(FileMonster& monster, const Action& action)
        : monster_{monster}, foe_{std::exchange(monster.target, monster.aim_of(action))} {}
    AimedBy(const AimedBy&) = delete;
    AimedBy& operator=(const AimedBy&) = delete;
    ~AimedBy() { monster_.target = foe_; }

private:
    FileMonster& monster_;
    Target foe_;
};

}  // namespace sim::files
