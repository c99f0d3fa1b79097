#include "game/content/workshop/design.hpp"

#include <algorithm>
#include <tuple>

#include "game/content/room_file.hpp"

namespace content::workshop {

const Kind* Design::find_kind(std::string_view kind) const {
    const auto found = std::ranges::find(kinds, kind, &Kind::name);
    return found == kinds.end() ? nullptr : &*found;
}

const Piece* Design::find_piece(std::string_view kind) const {
    const auto found = std::ranges::find(pieces, kind, &Piece::kind);
    return found == pieces.end() ? nullptr : &*found;
}

sim::RoomPlan Design::plan() const {
    sim::RoomPlan room = ground->plan;
    room.hero = hero;
    room.marks = marks;
    std::ranges::transform(blocks, std::back_inserter(room.walls), outline_of_block);
    for (const Piece& piece : pieces) {
        room.spawns.push_back({.kind = piece.kind,
                               .placement = {piece.at, piece.facing, piece.side, piece.name},
                               .wave = piece.wave,
                               .health = piece.health,
                               .looks_on = piece.looks_on,
                               .origin = {piece.group, piece.path},
                               .starts_in = piece.starts_in,
                               .wounds_percent = piece.wounds_percent});
    }
    return room;
}

bool operator==(const Design& one, const Design& other) {
    const auto parts = [](const Design& design) {
        return std::tie(design.name, design.kinds, design.puzzle, design.ground->xml, design.hero,
                        design.pieces, design.blocks);
    };
    const auto is_same_mark = [](const sim::Mark& first, const sim::Mark& second) {
        return first.name == second.name && first.points == second.points &&
               first.is_closed == second.is_closed;
    };
    return parts(one) == parts(other) && std::ranges::equal(one.marks, other.marks, is_same_mark);
}

}  // namespace content::workshop
