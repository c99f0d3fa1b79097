#pragma once

#include "assets/forge/scenery/props/props.hpp"

// Fixtures that a chart drives. Each has a sheet of its own, whose pivot is the centre of its tile.
namespace scenery {

/// The light of a switch that is on.
inline constexpr Tones signal_tones{forge::palette::gem};

[[nodiscard]] forge::SheetWriter plate_sheet();
[[nodiscard]] forge::SheetWriter lever_sheet();
[[nodiscard]] forge::SheetWriter gate_sheet();
[[nodiscard]] forge::SheetWriter barricade_sheet();
[[nodiscard]] forge::SheetWriter bell_sheet();
[[nodiscard]] forge::SheetWriter trap_sheet();
[[nodiscard]] forge::SheetWriter rune_sheet();
[[nodiscard]] forge::SheetWriter lamp_sheet();

inline void add_frames(forge::SheetWriter& sheet, std::string name, const Clip& frames, int frame_ms = 50) {
    sheet.begin_clip(std::move(name));
    for (const Picture& frame : frames) sheet.add_frame(frame, frame_ms);
}

/// A picture that lies on the floor and covers one tile.
[[nodiscard]] inline Picture floor_piece(const Shader& shader) {
    return {picture({tile_size, tile_size}, shader), Point{tile_size / 2}};
}

/// How many pixels lie between this one and the nearest edge of `area`; negative outside it.
[[nodiscard]] inline int inset_in(gfx::Rect area, int x, int y) {
    return std::min({x - area.x, y - area.y, area.right() - 1 - x, area.bottom() - 1 - y});
}

}  // namespace scenery
