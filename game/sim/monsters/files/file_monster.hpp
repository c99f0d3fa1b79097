#pragma once

#include <memory>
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

/// A monster whose kind is a file. Beyond what all monsters have, it remembers what its rows can ask.
class FileMonster : public MonsterWith<FileTuning> {
public:
    using MonsterWith::MonsterWith;

    int patience = 0;  ///< In ticks, for a row with `after = "patience"`.
    int attacks_since_summons = 0;
    bool cut_short = false;     ///< It did not finish its last `wait` or `summon`.
    bool verb_is_done = false;  ///< Its state has come to its end, and no row has led out yet.
    Interrupted last_interruption;

    [[nodiscard]] float real(const Action& action, Parameter parameter) const {
        return tuning.number(action[parameter]);
    }
    [[nodiscard]] int whole(const Action& action, Parameter parameter) const {
        return static_cast<int>(real(action, parameter));
    }

    [[nodiscard]] bool blocks(const Blow& blow) const override {
        return has_tag(Tag::blocks) && blow.source == Source::sword && poise.is_normal() && !is_exposed();
    }
    void note_transition(const fsm::Transition& transition) override;
    void hash_into(Hasher& hasher) const override;
};

}  // namespace sim::files
