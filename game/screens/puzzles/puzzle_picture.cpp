// All that is drawn round a puzzle's room and its charts.
#include <algorithm>

#include <fmt/format.h>

#include "game/screens/puzzles/puzzle_room.hpp"
#include "game/view/picture/charts/conditions.hpp"
#include "game/view/picture/charts/painter.hpp"
#include "game/view/picture/puzzles/explanations.hpp"
#include "game/view/picture/puzzles/room_marks.hpp"

namespace screens {
namespace {

namespace colors = view::colors;
using content::puzzles::EditKind;

constexpr int clock_width = 46;
constexpr int margin = 8;
constexpr gfx::Color ground = gfx::rgb(0x15132a);

/// The lines round the charts have no room for larger letters.
void write(const view::Widgets& widgets, std::string_view words, gfx::Point top, gfx::Color color,
           gfx::Align align = gfx::Align::left) {
    widgets.art.font.draw(widgets.canvas, words, top, {color, align, colors::ink});
}

/// To the nearest beat.
std::string seconds_at(int tick, int beat_ticks) {
    return view::charts::seconds_of((tick + beat_ticks / 2) / beat_ticks * beat_ticks);
}

bool has_failed(const Attempt& attempt) {
    return !attempt.future().is_won() && attempt.world().now() >= attempt.future().last_tick;
}

std::string words_for_ending(const content::Catalogue& catalogue, const Attempt& attempt) {
    const view::puzzles::Future& future = attempt.future();
    const std::string failure = puzzle_text(catalogue, attempt.puzzle(), "failure");
    std::string key = "puzzles.ends." + future.ending;
    if (!catalogue.has(key)) key = "puzzles.ends.lost";
    if (key == "puzzles.ends.lost" && !failure.empty()) key = "puzzles.ends.failure";
    if (future.is_won() && !attempt.is_within_allowance()) key = "puzzles.ends.too_many";
    const std::string ending = catalogue.text(
        key, {{"seconds", seconds_at(future.last_tick, attempt.puzzle().beat_ticks)}, {"failure", failure}});
    return catalogue.text(has_failed(attempt) ? "puzzles.failed" : "puzzles.future", {{"ending", ending}});
}

/// Dark behind its words, and thin between them, where the heads of those in the top row are.
void shade_header(gfx::Image& canvas, int left_words_end, int right_words_begin) {
    constexpr float fade = 30;
    for (int x = 0; x < view::canvas_width; x += 2) {
        const float thinness = view::progress_of(
            static_cast<float>(std::min(x - left_words_end, right_words_begin - x)), 0, fade);
        gfx::fill(canvas, {x, 0, 2, PuzzleRoom::header_height},
                  {colors::ink, 220 - static_cast<int>(150 * thinness)});
    }
}

}  // namespace

void PuzzleRoom::draw(const view::Widgets& widgets, const EditorKeyNames& keys, float blend) {
    const view::Preferences small_letters{.large_text = false};
    const view::Widgets small{widgets.canvas, widgets.art, small_letters};
    if (mode() == PuzzleMode::code) {
        code->draw(small, charts_area.bottom() - 2);
        write(widgets, explanation(keys), {view::canvas_width / 2, charts_area.bottom()}, colors::steel[1],
              gfx::Align::centre);
        return draw_prompts(small, keys);
    }
    const view::Frame frame =
        picture.draw_room(widgets.canvas, attempt.world(), mode() == PuzzleMode::playing ? blend : 1);
    if (shows_the_future()) view::puzzles::draw_faint_figures(widgets, frame, attempt.future());
    view::puzzles::draw_tags(small, frame, attempt.puzzle(), attempt.world());
    gfx::fill(widgets.canvas, {0, charts_area.y, view::canvas_width, view::canvas_height - charts_area.y},
              {ground});
    mode() == PuzzleMode::idea ? draw_idea(widgets) : draw_header(widgets, keys);
    charts.draw(small, attempt.world(), attempt.future());
    if (cursor.spot() && shows_the_future())
        charts.draw_cursor(small, *cursor.spot(), cursor.held(), cursor.choices(), ticks_);
    write(widgets, advice(keys), {view::canvas_width / 2, charts_area.bottom() - coach_height},
          colors::arcane[1], gfx::Align::centre);
    write(widgets, view::fitted(widgets.art.font, explanation(keys), view::canvas_width - margin),
          {view::canvas_width / 2, charts_area.bottom()}, colors::steel[1], gfx::Align::centre);
    if (mode() != PuzzleMode::idea) draw_timeline(small);
    draw_prompts(small, keys);
}

void PuzzleRoom::draw_header(const view::Widgets& widgets, const EditorKeyNames& keys) const {
    const content::Catalogue& catalogue = widgets.catalogue;
    const content::puzzles::Puzzle& puzzle = attempt.puzzle();
    const gfx::Font& font = widgets.art.font;
    const std::vector<std::string> lines =
        view::fitted_lines(widgets.font, remark(keys), view::canvas_width - margin * 2, 3);
    const int pitch = widgets.font.line_height() + 2;
    gfx::fill(widgets.canvas, {0, header_height, view::canvas_width, static_cast<int>(lines.size()) * pitch},
              {colors::ink, 215});
    for (int y = header_height; const std::string& line : lines) {
        widgets.text(line, {margin, y}, hint_number() > 0 ? colors::violet[1] : colors::arcane[1],
                     gfx::Align::left);
        y += pitch;
    }

    const std::string ending =
        view::fitted(font, words_for_ending(catalogue, attempt), view::canvas_width / 2);
    const std::string goal = view::fitted(font, puzzle_text(catalogue, puzzle, "goal"),
                                          view::canvas_width - margin * 3 - font.width(ending));
    std::string title = puzzle_text(catalogue, puzzle, "title");
    if (puzzle.chapter != 0) title = fmt::format("{}-{}  {}", puzzle.chapter, puzzle.number, title);
    title = view::fitted(font, title, timeline_area.x - clock_width - margin);
    shade_header(widgets.canvas, margin + std::max(font.width(title), font.width(goal)),
                 view::canvas_width - margin - font.width(ending));
    write(widgets, title, {margin, 2}, colors::gold);
    write(widgets, goal, {margin, 15}, colors::text);
    write(widgets, ending, {view::canvas_width - margin, 15},
          attempt.will_solve() ? colors::ghost[1] : colors::blood[0], gfx::Align::right);

    const int needed = attempt.board().edits_needed();
    int right = view::canvas_width - margin;
    for (int edit = std::min(std::max(needed, puzzle.allowed), 9) - 1; edit >= 0; --edit, right -= 11) {
        const gfx::Color color = edit < puzzle.allowed ? colors::ghost[1] : colors::danger;
        gfx::ring(widgets.canvas, {right - 4, 8}, view::Pixels{4.5F}, edit < needed ? 5 : 1, {color});
    }
    write(widgets, catalogue.text("puzzles.edits", {{"used", needed}, {"allowed", puzzle.allowed}}),
          {right - 3, 2}, attempt.is_within_allowance() ? colors::text : colors::danger, gfx::Align::right);
}

/// A hint if he asked for one, or else a word about too many edits, or the note.
std::string PuzzleRoom::remark(const EditorKeyNames& keys) const {
    const content::Catalogue& catalogue = services.art.catalogue;
    const content::puzzles::Puzzle& puzzle = attempt.puzzle();
    if (hint_number() > 0)
        return catalogue.text(
            "puzzles.hint_line",
            {{"number", hint_number()},
             {"all", puzzle_remark::has_two_hints(*this) ? 2 : 1},
             {"hint", puzzle_text(catalogue, puzzle, fmt::format("hint{}", hint_number()))}});
    return attempt.is_within_allowance()
               ? (remarks.is_in(PuzzleRemark::note) ? puzzle_text(catalogue, puzzle, "note") : "")
               : catalogue.text("puzzles.advice.too_many", {{"undo", keys[EditorKey::undo]}});
}

bool PuzzleRoom::is_coached() const {
    constexpr int last_chapter_with_a_new_edit = 3;
    const content::puzzles::Puzzle& puzzle = attempt.puzzle();
    return puzzle.number == 1 && puzzle.chapter >= 1 && puzzle.chapter <= last_chapter_with_a_new_edit;
}

std::string PuzzleRoom::advice(const EditorKeyNames& keys) const {
    if (!is_coached() || !machine_.is_in(PuzzleMode::working) || !cursor.spot()) return {};
    const content::Catalogue& catalogue = services.art.catalogue;
    const content::TextArguments names{
        {"pick", keys[EditorKey::pick]}, {"play", keys[EditorKey::play]}, {"undo", keys[EditorKey::undo]}};
    if (mode() == PuzzleMode::playing) return catalogue.text("puzzles.advice.playing");
    const std::string_view kind = fsm::name_of(cursor.spot()->kind);
    if (cursor.held()) return catalogue.text(fmt::format("puzzles.advice.put.{}", kind), names);
    if (attempt.will_solve()) return catalogue.text("puzzles.advice.play", names);
    if (attempt.board().edits_needed() >= attempt.puzzle().allowed)
        return catalogue.text("puzzles.advice.undo", names);
    return catalogue.text(fmt::format("puzzles.advice.pick.{}", kind), names);
}

std::string PuzzleRoom::explanation(const EditorKeyNames& keys) const {
    const content::Catalogue& catalogue = services.art.catalogue;
    if (mode() == PuzzleMode::code) return catalogue.text("puzzles.about.code");
    if (!shows_the_future() || !cursor.spot()) return {};
    if (has_failed(attempt) && !cursor.held())
        return catalogue.text("puzzles.advice.failed", {{"undo", keys[EditorKey::undo]}});
    if (remarks.is_in(PuzzleRemark::note))
        return view::puzzles::allowed_edits_words(catalogue, attempt.board());
    return view::puzzles::explanation_of(catalogue, attempt.board(), charts, *cursor.spot());
}

void PuzzleRoom::draw_timeline(const view::Widgets& widgets) const {
    const content::puzzles::Puzzle& puzzle = attempt.puzzle();
    const int y = timeline_area.y + timeline_area.height / 2;
    const auto x_of = [&](int tick) {
        return timeline_area.x + timeline_area.width * std::min(tick, puzzle.ticks) / puzzle.ticks;
    };
    const int end = x_of(attempt.future().last_tick);
    const gfx::Rect bar = timeline_area.grown(2);
    gfx::fill(widgets.canvas, {bar.x - clock_width + 4, bar.y, bar.width + clock_width - 4, bar.height},
              {colors::ink, 190});
    gfx::fill(widgets.canvas, {timeline_area.x, y, timeline_area.width, 1}, {colors::dim});
    gfx::fill(widgets.canvas, {timeline_area.x, y - 1, end - timeline_area.x, 3}, {colors::dim});
    for (const view::puzzles::Future::Change& change : attempt.future().changes) {
        const auto actor =
            std::ranges::find(puzzle.actors, change.kind->name, &content::puzzles::Actor::name);
        const int chart = static_cast<int>(actor - puzzle.actors.begin());
        if (actor != puzzle.actors.end())
            gfx::fill(widgets.canvas, {x_of(change.tick) + chart * 2 - 2, y - 2, 1, 5},
                      {view::puzzles::color_of_chart(chart)});
    }
    view::charts::paint_sign(widgets, attempt.future().is_won() ? "true" : "false", {end, y});
    const int now = std::min(attempt.world().now(), attempt.future().last_tick);
    gfx::fill_ellipse(widgets.canvas, {x_of(now), y}, view::Pixels{4.5F}, {colors::ink});
    gfx::fill_ellipse(widgets.canvas, {x_of(now), y}, view::Pixels{3.5F}, {colors::gold});
    write(widgets,
          widgets.catalogue.text("puzzles.seconds", {{"seconds", seconds_at(now, puzzle.beat_ticks)}}),
          {timeline_area.x - 8, y - 6}, colors::muted, gfx::Align::right);
}

/// In the header's place, so that what was won stays in view.
void PuzzleRoom::draw_idea(const view::Widgets& widgets) const {
    constexpr int width = view::canvas_width - margin;
    constexpr int middle = view::canvas_width / 2;
    const content::puzzles::Puzzle& puzzle = attempt.puzzle();
    const gfx::Font& large = widgets.art.large_font;
    const std::string term = view::fitted(large, puzzle_text(widgets.catalogue, puzzle, "term"), width / 2);
    const std::string lead = widgets.catalogue.text(term.empty() ? "puzzles.solved" : "puzzles.solved.term");
    const std::vector<std::string> lines =
        view::fitted_lines(widgets.font, puzzle_text(widgets.catalogue, puzzle, "idea"), width - 30, 4);
    const int pitch = widgets.font.line_height() + 2;
    const int opacity = std::min(255, machine_.ticks() * 24);
    const gfx::Rect card{margin / 2, 0, width, 34 + static_cast<int>(lines.size()) * pitch};
    widgets.panel("panel", card, opacity);
    const int lead_width = widgets.art.font.width(lead) + margin;
    const int left = middle - (lead_width + large.width(term)) / 2;
    widgets.art.font.draw(widgets.canvas, lead, {left, 11},
                          {colors::ghost[1], gfx::Align::left, colors::ink, opacity});
    large.draw(widgets.canvas, term, {left + lead_width, 8},
               {colors::gold, gfx::Align::left, colors::ink, opacity});
    for (int y = 27; const std::string& line : lines) {
        widgets.text(line, {middle, y}, colors::text, gfx::Align::centre, opacity);
        y += pitch;
    }
}

void PuzzleRoom::draw_prompts(const view::Widgets& widgets, const EditorKeyNames& keys) {
    using enum EditorKey;
    const std::string kind{cursor.spot() ? fsm::name_of(cursor.spot()->kind)
                                         : fsm::name_of(EditKind::actions)};
    std::vector<Prompt> prompts{{{left, right, up, down}, "choose"},
                                {{pick}, "pick"},
                                {{play}, mode() == PuzzleMode::playing ? "pause" : "play"},
                                {{earlier, later}, "step"},
                                {{undo}, "undo"},
                                {{hint}, "hint"},
                                {{back}, "back"}};
    if (!puzzle_remark::has_a_hint(*this))
        std::erase_if(prompts, [](const Prompt& prompt) { return prompt.words == "hint"; });
    if (mode() == PuzzleMode::holding)
        prompts = {{{left, right, up, down}, "choose"}, {{pick}, "put." + kind}, {{back}, "cancel"}};
    if (mode() == PuzzleMode::idea) {
        prompts = {{{EditorKey::code}, "code"}, {{play}, "again"}, {{back}, "back"}};
        if (is_on_the_map) prompts.insert(prompts.begin(), {{pick}, "next"});
    }
    if (mode() == PuzzleMode::code)
        prompts = {{{left, right}, "page"}, {{up, down}, "scroll"}, {{back}, "back"}};

    for (Prompt& prompt : prompts) prompt.words = widgets.catalogue.text("puzzles.key." + prompt.words);
    prompts_.draw(widgets, keys, prompts);
}

}  // namespace screens
