#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/sim/monsters/files/blueprint.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace content::monsters {

/// What one function of a chart stood for.
struct CppNote {
    std::string words;  ///< To name it by.
    std::string comment;
    std::optional<int> value;  ///< Of a timer or a weight, if that is known.

    friend bool operator==(const CppNote&, const CppNote&) = default;
};

/// Says what the functions of a chart stood for. A monster file tells its verbs, senses and numbers. Any
/// other chart tells only names.
class CppNotes {
public:
    explicit CppNotes(const fsm::Listing& chart) : chart_{chart} {}
    /// Both must outlive it.
    CppNotes(const sim::Species& kind, const sim::Numbers& numbers);

    [[nodiscard]] const fsm::Listing& chart() const { return chart_; }

    /// Each is empty if the state has none.
    [[nodiscard]] std::optional<CppNote> entry(int state) const;
    [[nodiscard]] std::optional<CppNote> work(int state) const;

    [[nodiscard]] CppNote sense(int row, std::string_view name) const;
    [[nodiscard]] CppNote timer(int row) const;
    [[nodiscard]] CppNote weight(int row) const;
    [[nodiscard]] CppNote action(int row) const;

private:
    [[nodiscard]] const sim::files::Number& number(sim::NumberId id) const;
    [[nodiscard]] std::optional<double> value_of(sim::NumberId id) const;
    [[nodiscard]] std::string value_or_key(sim::NumberId id) const;
    [[nodiscard]] CppNote quantity(std::string_view name, std::optional<sim::NumberId> id,
                                   std::string_view use) const;
    [[nodiscard]] std::vector<std::string> settings_of(const sim::files::Action& action) const;
    [[nodiscard]] std::vector<std::string> phrases_for(const sim::files::Deeds& deeds) const;
    [[nodiscard]] bool differs_by_row(std::string_view name, sim::NumberId argument) const;

    const fsm::Listing& chart_;
    // These are null unless it is a file's.
    const sim::Numbers* numbers_ = nullptr;
    std::shared_ptr<const sim::files::Blueprint> file_;
};

}  // namespace content::monsters
