#include <algorithm>

#include <fmt/format.h>

#include "game/screens/insight/inspector.hpp"
#include "game/sim/dungeon/encounter.hpp"
#include "game/view/insight/layout.hpp"
#include "game/view/insight/pointing.hpp"

// What the inspector shows.

namespace screens {

namespace insight = view::insight;

namespace {

/// The player knows which script this is, and its path could fill the screen.
std::string without_file(const content::Catalogue& catalogue, const headless::Fault& fault,
                         const std::filesystem::path& file) {
    const std::string_view rest =
        std::string_view{fault.message}.substr(std::min(fault.message.size(), file.string().size() + 1));
    const std::size_t colon = std::min(rest.find(": "), rest.size());
    return catalogue.text(
        fault.kind == headless::Fault::Kind::checkpoint ? "insight.difference" : "insight.failure",
        {{"line", rest.substr(0, colon)}, {"cause", rest.substr(std::min(colon + 2, rest.size()))}});
}

}  // namespace

void Inspector::draw(const view::Frame& room) {
    const view::Preferences small_text;  // A chart needs all the room there is.
    const view::Widgets widgets{room.canvas, play_.art(), small_text};
    const view::Frame frame =
        shows_panels() ? insight::slide_into(room_area(), play_.art(), room, chosen()) : room;
    corner_ = frame.corner;
    view::GameView& picture = play_.game().view().picture;
    if (is_open() && play_.world().encounter().cards.empty()) {
        picture.keep_clear_of(play_.art().layout_log->record(
            [&] { overlay_.draw(widgets, frame, room_area(), play_.world(), chosen()); }));
    }
    picture.draw_hud(frame, play_.world(), insight::layout::time_bar.y);
    if (shows_panels())
        panels_.draw(widgets, play_.world().rules().roster, chosen(), play_.game().view().history, pointer_);

    if (const std::string words = script_report(); !words.empty()) {
        insight::draw_remark(widgets, room_area(), words, view::colors::fire[2]);
    } else if (time() == Time::paused && !play_.is_watching() && play_.result() != sim::Result::undecided) {
        insight::draw_remark(widgets, room_area(),
                             catalogue_.text("insight.game_over", {{"back_key", function_key_names({6})},
                                                                   {"summary_key", insight_key_name}}),
                             view::colors::text);
    }
    time_bar().draw(widgets, pointer_);
    if (const auto found = pointed()) insight::draw_tooltip(widgets, found->name, *pointer_);

    constexpr int ticks_before_it_feels_slow = 15;
    if (is_seeking() && time_.ticks() > ticks_before_it_feels_slow) {
        insight::draw_progress(widgets, room_area(),
                               catalogue_.text("insight.seeking", {{"tick", destination()}}),
                               seeker_.progress(play_.game()));
    }
}

std::string Inspector::script_report() const {
    if (!play_.is_watching()) return {};
    const headless::Fault* difference = nullptr;
    const headless::Fault* failure = nullptr;  // The last one passed, or else the first to come.
    for (const headless::Fault& fault : play_.game().scan()->faults()) {
        if (fault.kind == headless::Fault::Kind::checkpoint) {
            difference = &fault;
        } else if (failure == nullptr || fault.tick <= play_.game().now()) {
            failure = &fault;
        }
    }
    std::string words;
    if (play_.rules_have_changed() && difference == nullptr) {
        words = catalogue_.text(play_.game().is_scanning() ? "insight.rules_changed"
                                                           : "insight.rules_changed.harmless") +
                '\n';
    }
    for (const headless::Fault* fault : {difference, failure}) {
        if (fault == nullptr) continue;
        // It may quote names of any length.
        constexpr int most_width = view::canvas_width * 3;
        std::string message = without_file(catalogue_, *fault, play_.script()->file);
        if (play_.art().font.width(message) > most_width)
            message = view::fitted(play_.art().font, message, most_width);
        words += message + '\n';
    }
    return words;
}

/// The cards take the whole screen.
bool Inspector::shows_panels() const {
    return mode_.is_in(InsightMode::with_panels) && play_.world().encounter().cards.empty();
}

gfx::Rect Inspector::room_area() const {
    return shows_panels() ? insight::layout::narrow_view : insight::layout::wide_view;
}

std::vector<insight::Mark> Inspector::marks() const {
    using enum insight::MarkKind;
    const headless::Timeline& timeline = play_.game().timeline();
    std::vector<insight::Mark> found;
    for (const int tick : timeline.hits_taken()) found.push_back({tick, wound});
    for (const headless::Timeline::Room& room : timeline.rooms().subspan(1))
        found.push_back({room.tick + 1, door});
    if (!play_.is_watching()) return found;
    for (const headless::Fault& fault : play_.game().scan()->faults())
        found.push_back({fault.tick, fault.kind == headless::Fault::Kind::checkpoint ? difference : failure});
    return found;
}

insight::TimeBar Inspector::time_bar() const {
    const RunningGame& game = play_.game();
    std::string status = catalogue_.name("insight.time", fsm::name_of(time()));
    if (speed() < full_speed) status += fmt::format("  1/{}", full_speed / speed());
    if (speed() > full_speed) status += fmt::format("  ×{}", speed() / full_speed);

    std::vector<insight::KeyHint> hints;
    const auto hint = [&](std::string_view keys, std::string_view meaning, bool lit = false) {
        hints.push_back({std::string{keys}, catalogue_.text(meaning), lit});
    };
    const std::string_view play_or_pause = time() == Time::paused ? "insight.key.play" : "insight.key.pause";
    if (is_open()) {
        hint(function_key_names({1}), "insight.key.panels");
        hint(function_key_names({2, 3}), "insight.key.actor");
        hint(function_key_names({4}), "insight.key.break", breaks_);
        hint(function_key_names({5}), play_or_pause);
        hint(function_key_names({6, 7}), "insight.key.step");
        hint(function_key_names({8, 9}), "insight.key.speed");
        hint(function_key_names({10}), "insight.key.save");
        hint("PgUp", "insight.key.back");
    } else {
        hint("Space", play_or_pause);
        hint("← →", "insight.key.seek");
        hint("↓ ↑", "insight.key.speed");
        hint(function_key_names({6, 7}), "insight.key.step");
        hint(", .", "insight.key.marks");
        hint(function_key_names({10}), "insight.key.save");
        hint(insight_key_name, "insight.name");
    }
    game.is_live() ? hint(insight_key_name, "insight.key.close")
                   : hint("Enter", "insight.key.take_over", true);
    return {status, time() == Time::live, destination(), game.timeline().length(), game.length(), marks(),
            hints};
}

std::optional<insight::Pointed> Inspector::pointed() const {
    if (!is_open() || !pointer_ || !room_area().contains(*pointer_)) return std::nullopt;
    if (const sim::Actor* labelled = play_.world().find(overlay_.labelled_at(*pointer_)))
        return insight::pointed(*labelled);
    gfx::Image unused;
    return insight::pointed_at(play_.art(), {unused, corner_, 1, play_.world().now()}, play_.world(),
                               play_.game().view().picture.scenery()->dressing(), *pointer_);
}

}  // namespace screens
