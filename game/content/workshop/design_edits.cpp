#include "game/content/workshop/design_edits.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "game/content/monster_files.hpp"
#include "game/content/puzzles/puzzle_files.hpp"
#include "game/content/puzzles/sections.hpp"
#include "game/content/workshop/condition.hpp"
#include "game/content/workshop/kind_edits.hpp"
#include "game/content/workshop/names.hpp"
#include "game/sim/dungeon/puzzle_mode.hpp"
#include "game/sim/monsters/files/whom.hpp"

namespace content::workshop {
namespace {

/// Gives `change` each term of that text, and writes it again only if one has changed.
void change_terms(Value& text, const Keys& senses, const auto& change) {
    const auto* typed = std::get_if<std::string>(&text);
    if (typed == nullptr) return;
    if (Condition condition = parse_condition(*typed, senses); condition.change_terms(change))
        text = condition.text();
}

void rename_kind_in(Keys& keys, const Keys& senses, const std::string& old, const std::string& name) {
    const auto rename_whom = [&](Term& term) {
        if (find_sense(term.sense)->topic == sim::files::Topic::whom && term.topic == old) term.topic = name;
    };
    for (auto& [key, value] : keys) {
        if (key == "when" || key == "unless" || key == "win" || key == "lose")
            change_terms(value, senses, rename_whom);
        if (key != "spawn" && key != "kinds" && key != "target") continue;
        if (auto* list = std::get_if<Words>(&value)) std::ranges::replace(*list, old, name);
        if (value == Value{old}) value = name;
    }
}

void scale_number(Kind& kind, const std::string& key, double usual, double share, double least, double step) {
    kind.top[key] =
        std::max(least, std::round(number_in(kind.top, key).value_or(usual) * share / step) / (1 / step));
}

/// Or the rest of the combo that killed its parent would kill it before it was seen.
void begin_with_a_dodge(Kind& kind) {
    const int dodge = add_state(kind, "slip");
    set_verb(kind, dodge, find_verb("slip"));
    kind.states[dodge].keys.insert({{"target", "hero"}, {"distance", 4.0}});
    start_in(kind, dodge);
    kind.seats.clear();
}

bool can_walk(const Design& design, sim::Vec from, sim::Vec to) {
    for (sim::Vec tile = from; tile != to; tile += glm::sign(to - from)) {
        if (!is_floor(design, tile)) return false;
    }
    return is_floor(design, to);
}

}  // namespace

PuzzleStock::PuzzleStock(const Assets& assets) {
    const puzzles::Sections common{assets.find(std::filesystem::path{"puzzles"} / puzzles::common_file)};
    const monsters::MonsterText text = common.monster_in("usual");
    usual = keys_of(text.top);
    for (const monsters::Table& state : text.states) actions.push_back({state.head.key, keys_of(state)});
    for (const monsters::Field& head : common.tables_in("actors")) pieces.push_back(head.key);
}

State PuzzleStock::whole(State state) const {
    const std::string name = state.keys.contains("action") ? word_in(state.keys, "action") : state.name;
    const auto found = std::ranges::find(actions, name, &State::name);
    if (found != actions.end() && state.verb() == nullptr && !state.is_a_box())
        state.keys.insert(found->keys.begin(), found->keys.end());
    return state;
}

Kind PuzzleStock::whole(Kind kind) const {
    if (!kind.is_an_actor()) return kind;
    for (State& state : kind.states) state = whole(state);
    kind.top.insert(usual.begin(), usual.end());
    return kind;
}

sim::Vec tile_of(sim::Vec place) { return glm::floor(place) + 0.5F; }

bool is_floor(const Design& design, sim::Vec place) {
    const sim::RoomPlan& plan = design.ground->plan;
    return !plan.is_solid(place) && !plan.is_flooded(place) &&
           std::ranges::count(design.blocks, tile_of(place)) == 0;
}

bool is_vacant(const Design& design, sim::Vec place) {
    const auto is_there = [&](sim::Vec other) { return tile_of(other) == tile_of(place); };
    return is_floor(design, tile_of(place)) && !is_there(design.hero) &&
           std::ranges::none_of(design.pieces, is_there, &Piece::at) &&
           std::ranges::none_of(design.ground->plan.fixtures, is_there, &sim::FixturePlan::position);
}

std::optional<sim::Vec> vacant_tile_near(const Design& design, sim::Vec place) {
    const glm::ivec2 size{sim::largest_puzzle};
    std::optional<sim::Vec> best;
    for (int number = 0; number < size.x * size.y; ++number) {
        const sim::Vec tile =
            tile_of(design.ground->plan.bounds.low + sim::Vec{glm::ivec2{number % size.x, number / size.x}});
        if ((!best || glm::distance(tile, place) < glm::distance(*best, place)) && is_vacant(design, tile))
            best = tile;
    }
    return best;
}

bool is_free_for_a_kind(const Design& design, const std::string& name) {
    return design.find_kind(name) == nullptr && name != sim::goal_kind && name != "common" &&
           std::ranges::count(fsm::names<sim::files::Who>, name) == 0 && can_name_a_kind(name);
}

void rename_kind(Design& design, const std::string& old, const std::string& name) {
    for (Kind& kind : design.kinds) {
        if (kind.name == old) kind.name = name;
        for (State& state : kind.states) rename_kind_in(state.keys, kind.senses, old, name);
        for (Keys& row : kind.rows) rename_kind_in(row, kind.senses, old, name);
    }
    for (Piece& piece : design.pieces) {
        if (piece.kind == old) piece.kind = name;
    }
    if (design.puzzle) return rename_kind_in(*design.puzzle, {}, old, name);
    if (design.name == old) design.name = name;
}

std::string add_kind(Design& design, Kind kind) {
    const std::string old = kind.name;
    std::string name =
        free_name(old, [&](const std::string& wanted) { return !is_free_for_a_kind(design, wanted); });
    // Only its own mentions of itself change.
    Design alone{.kinds = {std::move(kind)}};
    if (design.puzzle) make_a_puzzle(alone);
    rename_kind(alone, old, name);
    design.kinds.push_back(std::move(alone.kinds.front()));
    return name;
}

void remove_kind(Design& design, const std::string& name) {
    std::erase_if(design.kinds, [&](const Kind& kind) { return kind.name == name; });
    std::erase_if(design.pieces, [&](const Piece& piece) { return piece.kind == name; });
    const auto stop_spawning = [&](Keys& keys) {
        Words kinds = words_in(keys, "spawn");
        if (std::erase(kinds, name) > 0) set_words(keys, "spawn", std::move(kinds));
    };
    for (Kind& kind : design.kinds) {
        for (State& state : kind.states) stop_spawning(state.keys);
        for (Keys& row : kind.rows) stop_spawning(row);
    }
}

Kind smaller_copy_of(Kind kind) {
    constexpr double share = 0.6;
    kind.name = "small_" + kind.name.substr(kind.name.starts_with("my_") ? 3 : 0);
    scale_number(kind, "scale", 1, share, 0.25, 0.05);
    scale_number(kind, "radius", monsters::usual_basic("radius"), share, 0.1, 0.05);
    scale_number(kind, "health", monsters::usual_basic("health"), share * share, 1, 1);
    for (State& state : kind.states) state.keys.erase("spawn");
    for (Keys& row : kind.rows) {
        if (row.contains("to")) row.erase("spawn");
    }
    if (!kind.is_an_actor() && !kind.top.contains("fixture") && has_room_for_a_state(kind) &&
        has_room_for_a_row(kind))
        begin_with_a_dodge(kind);
    return kind;
}

void place(Design& design, const std::string& kind, sim::Vec near, bool is_a_fixture) {
    const std::optional<sim::Vec> tile = vacant_tile_near(design, near);
    if (!tile || std::ssize(design.pieces) >= most_placed) return;
    const sim::Direction facing = is_a_fixture              ? sim::Direction::s
                                  : tile->x > design.hero.x ? sim::Direction::w
                                                            : sim::Direction::e;
    design.pieces.push_back({kind, *tile, facing, is_a_fixture ? sim::Side::neutral : sim::Side::enemy});
}

std::optional<int> path_of(const Design& design, const Piece& piece) {
    std::optional<int> nearest;
    float least = 0;
    for (int number = 0; number < std::ssize(design.marks); ++number) {
        const sim::Mark& mark = design.marks[number];
        if (!piece.path.empty() && mark.name == piece.path) return number;
        for (const sim::Vec corner : mark.points) {
            if (mark.points.size() < 2 || (nearest && glm::distance(corner, piece.at) >= least)) continue;
            nearest = number;
            least = glm::distance(corner, piece.at);
        }
    }
    return nearest;
}

void lay_path_for(Design& design, const std::string& kind) {
    const Piece* piece = design.find_piece(kind);
    if (piece == nullptr || path_of(design, *piece)) return;
    const sim::Vec start = tile_of(piece->at);
    const auto is_taken = [&](const std::string& name) {
        return std::ranges::count(design.marks, name, &sim::Mark::name) > 0;
    };
    // The first round that fits.
    for (const sim::Vec size :
         {sim::Vec{-4, -2}, {4, -2}, {-4, 2}, {4, 2}, {-2, 1}, {2, 1}, {-2, -1}, {2, -1}}) {
        const std::vector corners{start, start + sim::Vec{0, size.y}, start + size,
                                  start + sim::Vec{size.x, 0}};
        bool fits = true;
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            fits = fits && can_walk(design, corners[corner], corners[(corner + 1) % corners.size()]);
        if (fits) return design.marks.push_back({free_name("round", is_taken), corners, true});
    }
}

void make_a_puzzle(Design& design) {
    design.puzzle = {{"edits", 1.0}};
    for (Kind& kind : design.kinds) {
        if (kind.is_an_actor()) continue;
        spell_out_numbers_of(kind, kind.place_of("dead"));
        std::erase_if(kind.states, std::mem_fn(&State::is_dead));
        std::erase_if(kind.rows, [&](const Keys& row) {
            return kind.place_of(word_in(row, "to")) == fsm::none || word_in(row, "from") == "dead";
        });
        kind.top.try_emplace("sight_degrees", monsters::usual_basic("sight_degrees"));
        // The hero stands by, so it must notice him from across the room.
        for (const char* key : {"notice_range", "give_up_range"})
            kind.top[key] = double{sim::largest_puzzle.x};
        // An action takes its name with it when it is swapped.
        for (int state = 0; state < kind.state_count(); ++state) {
            if (kind.states[state].name_says_little())
                rename_state(kind, state, kind.states[state].verb()->name);
        }
        // Or its name would be taken for that of a ready-made action.
        for (State& state : kind.states) {
            if (state.verb() == nullptr && !state.is_a_box()) set_word(state.keys, "action", "stand");
        }
    }
    for (Piece& piece : design.pieces) piece.wave = 1;
}

void make_a_fight(Design& design, const PuzzleStock& stock) {
    design.puzzle.reset();
    for (Kind& kind : design.kinds) {
        kind = stock.whole(kind);
        for (State& state : kind.states) {
            for (const char* key : {"action", "locked", "history"}) state.keys.erase(key);
        }
        for (Keys& row : kind.rows) row.erase("locked");
        for (const char* key : {"locked", "shown"}) kind.top.erase(key);
        kind.states.push_back({"dead"});
        if (!can_name_a_kind(kind.name)) {
            const auto is_taken = [&](const std::string& name) { return !is_free_for_a_kind(design, name); };
            kind.top.try_emplace("sprite", kind.name);
            rename_kind(design, std::string{kind.name}, free_name("my_" + kind.name, is_taken));
        }
    }
}

void tidy(Design& design) {
    for (Kind& kind : design.kinds) {
        drop_unused_names(kind);
        const bool has_any =
            std::ranges::any_of(kind.rows, [](const Keys& row) { return word_in(row, "from") == any_state; });
        std::erase_if(kind.seats, [&](const auto& seat) {
            const int state = kind.place_of(seat.first);
            return state == fsm::none ? !(seat.first == any_state && has_any) : kind.states[state].is_a_box();
        });
    }
    // A folder keeps its monsters in no other order.
    if (!design.puzzle) std::ranges::sort(design.kinds, {}, &Kind::name);
    for (Piece& piece : design.pieces) {
        const Kind* kind = design.find_kind(piece.kind);
        if (std::ranges::count(design.marks, piece.path, &sim::Mark::name) == 0) piece.path.clear();
        if (kind == nullptr) continue;
        if (kind->place_of(piece.starts_in) == fsm::none) piece.starts_in.clear();
        const bool is_a_fixture = kind->top.contains("fixture");
        if (is_a_fixture)
            piece = {piece.kind, piece.at, piece.facing, sim::Side::neutral, piece.name, piece.group};
    }
}

}  // namespace content::workshop
