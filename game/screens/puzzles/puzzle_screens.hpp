#pragma once

#include <memory>
#include <optional>

#include "game/screens/puzzles/chapter_map.hpp"
#include "game/screens/puzzles/puzzle_room.hpp"

namespace screens {

/// The map of chapters, and the puzzle that the player has gone into.
class PuzzleScreens {
public:
    explicit PuzzleScreens(const Services& services) : services_{services} {}

    /// A puzzle whose file has a fault is left out, with a notice.
    void open(std::shared_ptr<const sim::Rules> usual);
    void close();

    // All that follows needs it to be open.

    /// Goes into that puzzle, whether or not it is open yet. One that is not on the map joins it.
    void enter(const std::filesystem::path& file);
    void leave_room() { room_.reset(); }
    /// Whether the player is done with his room.
    [[nodiscard]] bool has_left() const { return room_->mode() == PuzzleMode::left; }

    void press(EditorKey key);
    void point(platform::MouseEvent event);
    void update();
    void draw(const view::Widgets& widgets, const EditorKeyNames& keys, float blend);

    [[nodiscard]] const ChapterMap& map() const { return *map_; }
    /// Null on the map.
    [[nodiscard]] const PuzzleRoom* room() const { return room_.get(); }

private:
    void enter_chosen();
    void follow_room();

    const Services& services_;
    std::shared_ptr<const sim::Rules> usual_;
    std::vector<content::puzzles::Heading> headings_;
    std::optional<ChapterMap> map_;
    std::unique_ptr<PuzzleRoom> room_;
    int ticks_ = 0;
};

}  // namespace screens
