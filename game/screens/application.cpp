#include "game/screens/application.hpp"

#include "engine/formats/input_error.hpp"
#include "game/screens/menus/screen_menus.hpp"

namespace screens {
namespace {

/// The summary takes no key for this long, or a player still fighting would skip it unseen.
constexpr int summary_deaf_ticks = 24;

}  // namespace

Application::Application(content::Assets assets, Launch launch)
    : game_{std::move(assets), std::move(launch)} {
    flow_.start(game_);
    flow_.update(game_);  // Out of `loading`, so that the first key already counts.
}

void Application::handle(const platform::Event& event) {
    const Settings before = game_.settings;
    const bool pad_was_last = game_.input.pad_was_last();
    std::visit([this](auto particular) { answer(particular); }, event);
    if (game_.settings != before) game_.apply_settings();
    if (game_.input.pad_was_last() != pad_was_last) game_.refresh_prompts();
}

void Application::tick() {
    game_.notices.update();
    flow_.update(game_);
}

void Application::draw(gfx::Image& canvas, float blend) {
    try {
        draw_screen(canvas, game_, flow_, blend);
    } catch (const formats::InputError& error) {
        // A creature's picture is decoded when it is first seen, and may have been broken since the start.
        game_.notices.set_standing_fault(error.what());
        game_.notices.draw({canvas, *game_.art, game_.preferences});
    }
}

bool Application::look_for_edits() {
    if (!game_.play || (game_.play->result() != sim::Result::undecided && !game_.play->is_watching()))
        return false;
    return game_.reloader->look(*game_.play);
}

double Application::tick_rate() const {
    return sim::ticks_per_second * (screen() == Screen::playing ? game_.settings.speed_percent / 100.0 : 1);
}

bool Application::is_still() const {
    const bool moving = game_.title || (screen() == Screen::playing && !game_.play->inspector.is_still()) ||
                        (screen() == Screen::game_over && flow_.ticks() < summary_deaf_ticks);
    return hidden_ || (!moving && !game_.notices.any_fading());
}

void Application::answer(platform::KeyEvent event) {
    const bool fresh_press = event.down && !event.repeat;
    if (event.down && event.with_alt && (event.key == Key::enter || event.key == Key::keypad_enter)) {
        if (fresh_press) game_.settings.fullscreen = !game_.settings.fullscreen;
    } else if (screen() == Screen::awaiting_key && event.down && event.key != Key::escape) {
        if (fresh_press) flow_.send(game_, KeyChosen{event.key});
    } else if (!offer_to_insight(event)) {
        act_on(game_.input.read(event, game_.settings.bindings));
    }
}

void Application::answer(platform::MouseEvent event) {
    if (screen() == Screen::playing) game_.play->inspector.answer(event);
}

void Application::answer(platform::Happening happening) {
    using enum platform::Happening;
    if (happening == quit) flow_.switch_to(game_, Screen::quit);
    if (happening == layout_changed) game_.refresh_prompts();
    if (happening == focus_lost || happening == hidden || happening == pad_unplugged) step_away();
    if (happening == hidden || happening == shown) {
        hidden_ = happening == hidden;
        game_.sound->suspend(hidden_);
    }
}

bool Application::offer_to_insight(platform::KeyEvent event) {
    if (screen() == Screen::game_over && event.key == Key::tab && event.down && !event.repeat &&
        !event.with_alt) {
        // From the summary, back to the end of the game, to see what went wrong.
        flow_.switch_to(game_, Screen::playing);
        game_.play->inspector.obey(Control::pause);
        return true;
    }
    return screen() == Screen::playing && game_.play->inspector.answer(event, game_.settings.bindings);
}

void Application::act_on(const Meaning& meaning) {
    if (screen() != Screen::playing) {
        if (meaning.menu) press_in_menu(*meaning.menu);
        return;
    }
    for (const input::Change change : meaning.changes) game_.play->press(change);
    if (meaning.menu == MenuKey::pause) flow_.send(game_, Back{});
}

void Application::press_in_menu(MenuKey key) {
    if (screen() == Screen::game_over && flow_.ticks() < summary_deaf_ticks) return;
    game_.keys_page.remark.clear();
    if (key == MenuKey::back || key == MenuKey::pause) {
        if (flow_.send(game_, Back{})) game_.sound->play(view::Cue::menu_back);
    } else if (key == MenuKey::erase && screen() == Screen::keys) {
        game_.keys_page.erase(game_.settings.bindings, game_.cursor);
    } else if (const Menu menu = menu_for(game_, flow_); !menu.empty() && screen() != Screen::awaiting_key) {
        if (const std::optional<view::Cue> cue = work_menu(menu, game_.cursor, key)) game_.sound->play(*cue);
    }
}

void Application::step_away() {
    game_.input.forget();
    flow_.send(game_, Away{});
}

}  // namespace screens
