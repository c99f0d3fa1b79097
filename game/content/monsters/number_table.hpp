#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/content/monsters/monster_text.hpp"
#include "game/sim/monsters/files/blueprint.hpp"

namespace content::monsters {

/// A kind's own numbers, by key. Each takes its limits from all the places that use it.
class NumberTable {
public:
    static constexpr std::size_t most_numbers = 500;

    /// The file has written a value for that key. What a file says itself beats what it inherits.
    void give(const std::string& key, const Field& field);
    /// For where it has written none.
    void give_usual(const std::string& key, double value) { usual_.emplace(key, value); }

    [[nodiscard]] bool has(const std::string& key) const {
        return given_.contains(key) || usual_.contains(key);
    }
    /// What the file says, or else the usual value. It may be out of range.
    [[nodiscard]] std::optional<double> value_of(const std::string& key) const;
    [[nodiscard]] const std::map<std::string, Field>& given() const { return given_; }

    /// `name` is a key or a plain number, and `place` is what asks for it. Throws `formats::InputError`.
    sim::NumberId use(const std::string& name, sim::files::Parameter parameter, const Field& place);

    /// Throws unless the parameter can have that value.
    static void check_constant(double value, sim::files::Parameter parameter, const Field& place);

    /// A field with a fault may be the only one to use a number, which is then no fault of that number's.
    void excuse_those_in(const Field& field);
    void excuse_table(const std::string& name) { excused_tables_.push_back(name + "."); }
    [[nodiscard]] bool is_excused(const std::string& key) const;

    [[nodiscard]] const std::vector<sim::files::Number>& used() const { return used_; }

private:
    sim::NumberId add(sim::files::Number number, const Field& place);

    std::map<std::string, Field> given_;
    std::map<std::string, double> usual_;
    std::vector<sim::files::Number> used_;
    std::string excusing_text_;
    std::vector<std::string> excused_tables_;
};

}  // namespace content::monsters
