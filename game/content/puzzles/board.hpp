#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <fsm/edit.hpp>

#include "game/content/puzzles/puzzle.hpp"

namespace content::puzzles {

/// A puzzle's charts as they are now. The puzzle must outlive it.
class Board final : public Editable {
public:
    explicit Board(const Puzzle& puzzle);

    [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
    [[nodiscard]] const std::vector<fsm::Description>& charts() const { return charts_; }

    /// The state must have no children.
    [[nodiscard]] const Action& action_in(Place state) const;
    [[nodiscard]] Destination end_of(Place row) const override;
    /// `fsm::none` for any state.
    [[nodiscard]] int source_of(Place row) const;

    [[nodiscard]] bool is_locked(EditKind kind, Place place) const;
    [[nodiscard]] std::vector<Place> open_places(EditKind kind) const override;
    /// Whether that part is not as the puzzle began.
    [[nodiscard]] bool is_changed(EditKind kind, Place place) const;

    [[nodiscard]] std::vector<Edit> possible_edits() const override;
    /// It must be possible.
    void make(const Edit& edit);
    /// False if there was no edit left to take back.
    bool undo();

    /// In the order made, without those that were taken back.
    [[nodiscard]] std::vector<Edit> edits() const;
    /// The fewest that make these charts out of the puzzle's own.
    [[nodiscard]] int edits_needed() const;
    /// The same for two boards exactly if their charts are alike.
    [[nodiscard]] std::string key() const;

private:
    struct Step {
        Edit edit;
        std::vector<std::pair<int, std::vector<fsm::Edit>>> undo;  ///< With the chart that each is for.
    };

    /// The key of the action or the condition that is there.
    [[nodiscard]] static const std::string& held(const fsm::Description& chart, EditKind kind, int number);
    [[nodiscard]] int swaps_needed(EditKind kind) const;

    const Puzzle* puzzle_;
    std::vector<fsm::Description> charts_;
    std::vector<Step> steps_;
};

/// As a script has it after the word `edit`, such as "arrow brute.2 march".
[[nodiscard]] std::string to_text(const Puzzle& puzzle, const Edit& edit);

/// Throws `std::invalid_argument`, which says why that is no edit that is possible now.
[[nodiscard]] Edit parse_edit(const Board& board, std::string_view text);

}  // namespace content::puzzles
