#include "game/screens/puzzles/puzzle_screens.hpp"

#include <algorithm>
#include <utility>

#include "game/content/puzzles/puzzle_files.hpp"

namespace screens {

using view::MenuSound;

void PuzzleScreens::open(std::shared_ptr<const sim::Rules> usual) {
    usual_ = std::move(usual);
    services_.notices.attempt([&] {
        services_.sound.load();
        for (const std::filesystem::path& file : content::puzzles::puzzle_files(services_.art.assets))
            services_.notices.attempt([&] { headings_.push_back(content::puzzles::read_heading(file)); });
    });
    content::puzzles::sort_as_played(headings_);
    map_.emplace(headings_, services_.profile.solved_puzzles());
    services_.sound.play(view::music::puzzle);
}

void PuzzleScreens::close() {
    room_.reset();
    map_.reset();
    headings_.clear();
    usual_.reset();
}

void PuzzleScreens::enter(const std::filesystem::path& file) {
    std::unique_ptr<PuzzleRoom> room;
    if (!services_.notices.attempt([&] {
            room = std::make_unique<PuzzleRoom>(
                services_, content::puzzles::read_puzzle(file, services_.art.assets), *usual_);
        }))
        return;
    const content::puzzles::Heading& heading = room->attempt.puzzle();
    if (std::ranges::count(headings_, heading.file, &content::puzzles::Heading::file) == 0) {
        std::erase_if(headings_, [&](const auto& other) { return other.name == heading.name; });
        headings_.push_back(heading);
        content::puzzles::sort_as_played(headings_);
        map_.emplace(headings_, services_.profile.solved_puzzles());
    }
    map_->choose(heading.name);
    room->is_on_the_map = true;
    room->note_solved = [this, name = heading.name] { services_.profile.add_solved_puzzle(name); };
    if (!std::exchange(room_, std::move(room))) services_.navigation.go_to(Screen::puzzle);
}

void PuzzleScreens::enter_chosen() {
    services_.sound.play(map_->may_enter() ? MenuSound::menu_confirm : MenuSound::menu_refuse);
    if (map_->may_enter()) enter(std::filesystem::path{map_->chosen()->file});
}

/// After a win he goes straight on to the next, if there is one.
void PuzzleScreens::follow_room() {
    if (has_left() && room_->wants_next && map_->choose_next()) enter_chosen();
    if (has_left()) services_.navigation.go_back();
}

void PuzzleScreens::press(EditorKey key) {
    if (room_) {
        room_->press(key);
        follow_room();
    } else if (key == EditorKey::pick || key == EditorKey::play) {
        enter_chosen();
    } else if (key == EditorKey::back) {
        services_.sound.play(MenuSound::menu_back);
        services_.navigation.go_back();
    } else if (key <= EditorKey::down && map_->move(key)) {
        services_.sound.play(MenuSound::menu_move);
    }
}

void PuzzleScreens::point(platform::MouseEvent event) {
    using enum platform::MouseAction;
    if (room_) {
        room_->point(event);
        follow_room();
    } else if (const std::optional<EditorKey> key = editor_key_of(event)) {
        press(*key);
    } else if (map_->choose_at(event.at) && event.action == click) {
        enter_chosen();
    }
}

void PuzzleScreens::update() {
    ++ticks_;
    if (room_) room_->update();
}

void PuzzleScreens::draw(const view::Widgets& widgets, const EditorKeyNames& keys, float blend) {
    room_ ? room_->draw(widgets, keys, blend) : map_->draw(widgets, keys, ticks_);
}

}  // namespace screens
