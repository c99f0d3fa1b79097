#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fsm/listing.hpp>
#include <fsm/report.hpp>

#include "game/content/catalogue.hpp"
#include "game/view/picture/colors.hpp"

// What Insight says of one row, in the player's language.

namespace view::insight {

enum class Truth : std::uint8_t { yes, no, unknown };

struct Word {
    std::string text;
    gfx::Color color = colors::text;
    bool is_attached = false;      ///< No space and no end of line comes before it.
    std::optional<Truth> truth{};  ///< For a part of a guard.
    bool has_meaning = false;      ///< It is a file's own sense, and stands for other parts.
    std::optional<fsm::TimerReport> timer{};
};

using Phrase = std::vector<Word>;

/// `brief` leaves out a row's weight, its action and the name of its timer, and all that takes an undrawn
/// row.
enum class Detail : std::uint8_t { brief, full };

class RowWords {
public:
    /// Without a report there are no truths, and a timer shows only its length.
    RowWords(const content::Catalogue& catalogue, const fsm::Listing& chart, int row,
             const fsm::RowReport* report = nullptr)
        : catalogue_{catalogue}, chart_{chart}, row_{chart.row(row)}, report_{report} {}

    [[nodiscard]] std::string target() const;

    /// What takes the row, such as "on Struck [not shielded]".
    [[nodiscard]] Phrase cause(Detail detail) const;

    /// The same on one line.
    [[nodiscard]] std::string label() const;

    /// Such as "/ slam", or empty.
    [[nodiscard]] std::string action() const;

    /// One for each of the file's own senses that the guard uses, however deeply: "name = its parts".
    [[nodiscard]] std::vector<Phrase> meanings() const;

    /// Empty without a report.
    [[nodiscard]] Word verdict() const;

private:
    [[nodiscard]] std::optional<Word> trigger(Detail detail) const;
    [[nodiscard]] const fsm::GuardPart* first_part() const;

    const content::Catalogue& catalogue_;
    const fsm::Listing& chart_;
    const fsm::RowInfo& row_;
    const fsm::RowReport* report_;
};

/// In place of the verdict on a row that a boss has not drawn yet.
[[nodiscard]] Word undrawn_verdict(const content::Catalogue& catalogue);

/// All that a verdict can say.
[[nodiscard]] std::vector<std::string> every_verdict(const content::Catalogue& catalogue);

}  // namespace view::insight
