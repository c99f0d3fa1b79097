#pragma once

#include <optional>

#include "game/screens/workshop/lines.hpp"

// All that the Workshop's panel can show, and the commands that open it. A state or a row is one of the kind
// that is on show. The bench must outlive each sheet.

namespace screens {

using SheetMaker = Panel::SheetMaker;

// In state_sheets.cpp.
void open_state(Bench& bench, int state);
void begin_new_state(Bench& bench, std::optional<content::workshop::Seat> seat);
void remove_state_at(Bench& bench, int state);

// In row_sheets.cpp.
void open_row(Bench& bench, int row);
[[nodiscard]] SheetMaker row_sheet(Bench& bench, int row);
/// It asks for what is missing: where the arrow leads, and when it is taken.
void begin_new_row(Bench& bench, int from, std::optional<int> to);
void remove_row_at(Bench& bench, int row);

// In condition_sheets.cpp.
/// A line for each part, with whether it holds now, and one that adds a part.
void add_condition_lines(Bench& bench, Lines& lines, const ConditionPlace& place);
/// A line for each sense, the commonest first.
void add_sense_lines(Bench& bench, Lines& lines, const std::function<void(content::workshop::Term)>& choose);
[[nodiscard]] std::optional<bool> holds_now(const Bench& bench, const content::workshop::Condition& part,
                                            const ConditionPlace& place);
/// The clip `sense/NAME` of the sheet of actions. Empty if there is none.
[[nodiscard]] std::string picture_of_sense(const Bench& bench, std::string_view name);

// In name_sheets.cpp: lists of whom, of signals and of counters.
using NameChooser = std::function<void(const std::string& name)>;
[[nodiscard]] SheetMaker whom_sheet(Bench& bench, const NameChooser& choose);
[[nodiscard]] SheetMaker signal_sheet(Bench& bench, const NameChooser& choose, bool offers_none);
[[nodiscard]] SheetMaker counter_sheet(Bench& bench, const NameChooser& choose, bool offers_none);
/// What a state or a row spawns and sends.
void add_deed_lines(Bench& bench, Lines& lines, Where where);
void add_counting_lines(Bench& bench, Lines& lines, Where where);
/// For the kinds under that key.
void add_kinds_line(Bench& bench, Lines& lines, Where where, const std::string& key);

// In kind_sheets.cpp.
[[nodiscard]] SheetMaker kind_sheet(Bench& bench);
[[nodiscard]] SheetMaker new_kind_sheet(Bench& bench);
/// Makes one of the game's kinds the design's own, and shows its chart.
void adopt_kind(Bench& bench, const std::string& kind, bool places_one);

// In floor_sheets.cpp. The first two are about the bench's tile.
[[nodiscard]] SheetMaker tile_sheet(Bench& bench);
[[nodiscard]] SheetMaker placing_sheet(Bench& bench);
[[nodiscard]] SheetMaker hero_sheet(Bench& bench);
[[nodiscard]] SheetMaker piece_sheet(Bench& bench, int piece);
[[nodiscard]] SheetMaker block_sheet(Bench& bench, int block);
[[nodiscard]] SheetMaker corner_sheet(Bench& bench, int mark, int corner);
void remove_at(Bench& bench, sim::Vec tile);
/// Where and how hurt that piece starts.
void add_start_lines(Bench& bench, Lines& lines, int piece);

// In puzzle_sheets.cpp.
[[nodiscard]] SheetMaker puzzle_sheet(Bench& bench);

// In share_sheets.cpp.
[[nodiscard]] SheetMaker share_sheet(Bench& bench);
[[nodiscard]] SheetMaker leaving_sheet(Bench& bench);
/// For a controller, which has too few buttons.
[[nodiscard]] SheetMaker commands_sheet(Bench& bench);
void show_code(Bench& bench);
void save_listing(Bench& bench, const CodePage::Listing& listing);

}  // namespace screens
