#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "game/content/mods/unpacked.hpp"
#include "game/content/workshop/design.hpp"
#include "game/screens/workshop/shelf.hpp"

namespace screens {

/// A design that is open, with all that it has been since, and where it is kept.
class Work {
public:
    using Design = content::workshop::Design;

    enum class Keeping : std::uint8_t {
        guest,      ///< It came from somebody else, and is not saved unless the player asks.
        untouched,  ///< It is saved from its first edit on.
        unsaved,
        failed,  ///< It is tried again at the next edit.
        saved,
    };

    /// A new one, from a starter.
    explicit Work(Design design) : history_{std::move(design)} {}
    // These two throw `formats::InputError`.
    [[nodiscard]] static Work from_shelf(const std::filesystem::path& folder, const content::Assets& assets);
    [[nodiscard]] static Work as_guest(const formats::Files& files, const content::Assets& assets);

    [[nodiscard]] const Design& design() const { return history_.at(now_); }
    [[nodiscard]] Keeping keeping() const { return keeping_; }
    [[nodiscard]] bool is_edited() const { return now_ > 0; }
    [[nodiscard]] bool can_redo() const { return now_ + 1 < history_.size(); }
    /// Empty until it has been saved.
    [[nodiscard]] const std::filesystem::path& folder() const { return slot_.folder; }

    /// All changes until `end_gesture` are one step to undo. False if nothing changed.
    bool change_to(Design next);
    [[nodiscard]] bool is_in_a_gesture() const { return is_in_a_gesture_; }
    void end_gesture() { is_in_a_gesture_ = false; }
    /// It is no edit, so it is neither undone nor saved by itself.
    void begin_as(Design design) { history_ = {std::move(design)}; }
    bool undo();
    bool redo();

    void keep() { keeping_ = Keeping::unsaved; }
    /// Does nothing unless it is unsaved. Throws `formats::InputError`.
    void save(const std::filesystem::path& user_folder);

private:
    void note_change();

    std::shared_ptr<const content::Unpacked> copy_;  ///< It has the map that the room is drawn from.
    std::vector<Design> history_;
    std::size_t now_ = 0;
    bool is_in_a_gesture_ = false;
    Slot slot_;
    Keeping keeping_ = Keeping::untouched;
};

}  // namespace screens
