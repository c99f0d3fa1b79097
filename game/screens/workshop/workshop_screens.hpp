#pragma once

#include <memory>
#include <optional>

#include "game/screens/input/input_mapper.hpp"
#include "game/screens/workshop/bench.hpp"
#include "game/screens/workshop/gallery.hpp"

namespace screens {

/// The Workshop's gallery, and the design that the player has put on the bench.
class WorkshopScreens {
public:
    explicit WorkshopScreens(const Services& services) : services_{services} {}

    /// If its own files cannot be read, it says so and stays closed.
    void open(const sim::Rules& usual);
    void close();
    [[nodiscard]] bool is_open() const { return gallery_.has_value(); }

    [[nodiscard]] bool is_typing() const { return bench_ && bench_->panel.is_typing(); }
    [[nodiscard]] bool is_fighting() const { return bench_ && bench_->mode() == BenchMode::fighting; }
    /// Those of a guest, which must not be lost unasked.
    [[nodiscard]] bool holds_unsaved_edits() const { return bench_ && bench_mode::would_lose_edits(*bench_); }

    // All that follows needs it to be open.

    /// Plays the design that the link holds, and keeps nothing. One with a fault gets a notice.
    void open_link(std::string_view link);
    /// The same for its files. `read_files` may throw `formats::InputError`.
    void play_guest(const std::function<formats::Files()>& read_files);
    /// `key` is what the editor makes of the event, and `mapped` what the hero does.
    void press(std::optional<EditorKey> key, const MappedInput& mapped);
    /// A key that goes down while he is typing.
    void press(platform::KeyEvent event);
    void type(const platform::TextEvent& event);
    void point(platform::MouseEvent event);
    /// The player may no longer be there.
    void stop_fighting();
    void update();
    void draw(const view::Widgets& widgets, const EditorKeyNames& keys, float blend);

    [[nodiscard]] const Gallery& gallery() const { return *gallery_; }
    /// Null in the gallery.
    [[nodiscard]] Bench* bench() const { return bench_.get(); }

private:
    bool put_on_the_bench(const std::function<Work()>& open_work);
    void press_in_gallery(EditorKey key);
    void follow_bench();
    void clear_the_bench();

    const Services& services_;
    std::optional<content::workshop::Supplies> supplies_;
    std::optional<Gallery> gallery_;
    std::unique_ptr<Bench> bench_;
};

}  // namespace screens
