#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/view/insight/diagram.hpp"
#include "game/view/insight/look.hpp"
#include "game/view/insight/row_words.hpp"

namespace view::insight {

/// The rows out of one state, in the order tried: for each its target, what takes it, and its verdict.
class RowList {
public:
    /// `reports` are the machine's. A state that is not active has none, and its rows have no verdicts.
    RowList(const Widgets& widgets, const fsm::Listing& chart, int state, std::vector<fsm::RowReport> reports,
            std::vector<int> undrawn_rows = {});

    /// Rows to one state share an arrow, and so a colour.
    [[nodiscard]] const std::vector<Highlight>& highlights() const { return rows_; }

    /// Of that many rows of one line each, with their heading.
    [[nodiscard]] int height_of(int lines) const;

    /// The least that shows every row, in a column of that width.
    [[nodiscard]] int least_height(int width) const;

    /// With as much as the pen has room for. The row under the pointer shows the rest in a box.
    void write(look::Pen& pen, std::optional<gfx::Point> pointer) const;

    /// In full, in a box over the room that is as near to that height as it can be.
    void draw_box(int y) const;
    void draw_box_of_one(std::size_t place, int y) const;

private:
    struct Style {
        Detail detail = Detail::full;
        bool has_meanings = true;
    };

    /// A word, from the top left of its row.
    struct Placed {
        Word word;
        int x = 0;
        int line = 0;
    };
    using Block = std::vector<Placed>;

    [[nodiscard]] Block block_of(const Highlight& row, Style style, int width) const;
    [[nodiscard]] int lines_of(std::span<const Highlight> rows, Style style, int width) const;
    void flow(Block& block, const Phrase& phrase, gfx::Point from, int indent, int first_width,
              int width) const;
    [[nodiscard]] int width_of(const Word& word) const;

    void write_heading(look::Pen& pen) const;
    std::optional<std::size_t> write_rows(look::Pen& pen, std::span<const Highlight> rows, Style style,
                                          std::optional<gfx::Point> pointer) const;
    void draw(const Word& word, gfx::Point at, int right) const;
    [[nodiscard]] look::Pen open_box(int inner_height, int y) const;

    const Widgets& widgets_;
    const fsm::Listing& chart_;
    int state_;
    std::vector<fsm::RowReport> reports_;
    std::vector<int> undrawn_rows_;
    std::vector<Highlight> rows_;
    int pitch_;  ///< From line to line, with room to underline.
    int target_width_ = 0;
    int verdict_width_ = 0;  ///< Of the widest, so that no word moves when a verdict changes.
};

}  // namespace view::insight
