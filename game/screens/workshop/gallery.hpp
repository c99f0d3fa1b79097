#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/content/workshop/build.hpp"
#include "game/screens/editor/prompt_bar.hpp"
#include "game/screens/screen.hpp"
#include "game/screens/workshop/work.hpp"

namespace screens {

/// The Workshop's first screen: the player's own work, and all that a new one can start from.
class Gallery {
public:
    struct Card {
        std::string section;  ///< The last part of its heading's key.
        std::string name;
        std::string help;
        std::function<Work()> open;  ///< Throws `formats::InputError`. None for the card that pastes a link.
        std::filesystem::path folder;          ///< Of the player's own.
        std::function<void(Card&)> find_look;  ///< It reads files, so it waits until the card is in view.
        gfx::Image picture;
        gfx::Point place{};  ///< On the whole page, which scrolls.
    };

    /// Both must outlive it.
    Gallery(const Services& services, const content::workshop::Supplies& supplies);

    [[nodiscard]] const std::vector<Card>& cards() const { return cards_; }
    [[nodiscard]] const Card& chosen() const { return cards_.at(chosen_); }
    /// False if the choice did not change.
    bool move(EditorKey way);
    /// True if a card is there, even if it is the same.
    bool choose_at(gfx::Point point);
    /// The first call only asks. True if the chosen work is gone.
    bool remove_chosen();
    [[nodiscard]] std::optional<EditorKey> key_at(gfx::Point point) const { return prompts_.key_at(point); }

    void update();
    void draw(const view::Widgets& widgets, const EditorKeyNames& keys);

private:
    void add_works();
    void add_starters();
    void add_puzzles();
    void lay_out();
    bool choose(int card);
    [[nodiscard]] gfx::Rect area_of(const Card& card) const;
    [[nodiscard]] bool is_in_view(const Card& card) const;

    const Services& services_;
    const content::Catalogue& catalogue_ = services_.art.catalogue;
    const content::workshop::Supplies& supplies_;
    std::vector<Card> cards_;
    int chosen_ = 0;
    int scroll_ = 0;
    bool asks_to_remove_ = false;
    PromptBar prompts_;
};

}  // namespace screens
