#include "game/screens/workshop/workshop_screens.hpp"

#include "engine/platform/host.hpp"
#include "game/content/mods/link.hpp"
#include "game/content/workshop/design_files.hpp"

namespace screens {

using view::MenuSound;

void WorkshopScreens::open(const sim::Rules& usual) {
    services_.sound.play(view::music::puzzle);
    services_.notices.attempt([&] {
        services_.sound.load();
        gallery_.emplace(services_, supplies_.emplace(services_.art.assets, usual));
    });
}

void WorkshopScreens::clear_the_bench() {
    bench_.reset();
    services_.art.catalogue.monster_titles.clear();
}

void WorkshopScreens::close() {
    clear_the_bench();
    gallery_.reset();
    supplies_.reset();
}

bool WorkshopScreens::put_on_the_bench(const std::function<Work()>& open_work) {
    std::unique_ptr<Bench> bench;
    if (const auto fault =
            fault_in([&] { bench = std::make_unique<Bench>(services_, *supplies_, open_work()); })) {
        services_.notices.warn(services_.notices.about("workshop.not_opened", *fault));
        return false;
    }
    if (!std::exchange(bench_, std::move(bench))) services_.navigation.go_to(Screen::bench);
    return true;
}

void WorkshopScreens::open_link(std::string_view link) {
    if (!content::is_link(link))
        return services_.notices.tell(services_.art.catalogue.text("workshop.no_link"));
    play_guest([&] { return content::workshop::files_in_link(link, services_.art.assets); });
}

void WorkshopScreens::play_guest(const std::function<formats::Files()>& read_files) {
    if (holds_unsaved_edits()) return services_.notices.tell(bench_->text("keep_first"));
    if (!put_on_the_bench([&] { return Work::as_guest(read_files(), services_.art.assets); })) return;
    bench_->press(EditorKey::play);
    if (is_fighting()) bench_->room.await_a_key();
}

void WorkshopScreens::follow_bench() {
    if (bench_->mode() != BenchMode::left) return;
    clear_the_bench();
    gallery_.emplace(services_, *supplies_);
    services_.navigation.go_back();
}

void WorkshopScreens::press_in_gallery(EditorKey key) {
    if (key == EditorKey::pick || key == EditorKey::play) {
        services_.sound.play(MenuSound::menu_confirm);
        if (!gallery_->chosen().open) return platform::host::ask_for_clipboard();
        put_on_the_bench(gallery_->chosen().open);
    } else if (key == EditorKey::back) {
        services_.sound.play(MenuSound::menu_back);
        services_.navigation.go_back();
    } else if (key == EditorKey::remove ? gallery_->remove_chosen()
                                        : key <= EditorKey::down && gallery_->move(key)) {
        services_.sound.play(MenuSound::menu_move);
    }
}

void WorkshopScreens::press(std::optional<EditorKey> key, const MappedInput& mapped) {
    if (is_fighting()) {
        for (const input::Change change : mapped.changes) bench_->room.press(change);
        // The hero's keys come first.
        if (!mapped.changes.empty()) return;
        if (mapped.menu == MenuKey::pause) key = EditorKey::back;
    }
    if (!key) return;
    if (!bench_) return press_in_gallery(*key);
    bench_->press(*key);
    follow_bench();
}

void WorkshopScreens::press(platform::KeyEvent event) {
    if (event.key == Key::backspace) bench_->panel.erase_letter();
    if (event.key == Key::escape) bench_->press(EditorKey::back);
    if ((event.key == Key::enter || event.key == Key::keypad_enter) && !event.repeat)
        bench_->press(EditorKey::pick);
}

void WorkshopScreens::type(const platform::TextEvent& event) {
    if (bench_) bench_->type(event);
}

void WorkshopScreens::point(platform::MouseEvent event) {
    using enum platform::MouseAction;
    if (bench_) {
        bench_->point(event);
        follow_bench();
    } else if (const std::optional<EditorKey> as_key = editor_key_of(event)) {
        press_in_gallery(*as_key);
    } else if (const auto key = gallery_->key_at(event.at); key && event.action == click) {
        press_in_gallery(*key);
    } else if (event.action != release && gallery_->choose_at(event.at) && event.action == click) {
        press_in_gallery(EditorKey::pick);
    }
}

void WorkshopScreens::stop_fighting() {
    if (is_fighting() && !bench_->room.awaits_a_key()) bench_->press(EditorKey::back);
}

void WorkshopScreens::update() {
    if (is_open()) bench_ ? bench_->update() : gallery_->update();
}

void WorkshopScreens::draw(const view::Widgets& widgets, const EditorKeyNames& keys, float blend) {
    bench_ ? bench_->draw(widgets, keys, blend) : gallery_->draw(widgets, keys);
}

}  // namespace screens
