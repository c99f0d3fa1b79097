#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/view/picture/art.hpp"
#include "game/view/picture/canvas.hpp"

namespace view {

enum class NumberSize : std::uint8_t { usual, large, huge };

/// The numbers and remarks that rise from a blow. Each is given a place where it will never meet another.
class FloatingWords {
public:
    /// It must outlive this.
    explicit FloatingWords(const Art& art) : art_{art} {}

    /// Above 0 it is a gain. `at` is in the room's pixels.
    void add_number(int number, NumberSize size, Pixels at, gfx::Color color, int ticks);

    /// Its text is `effect.NAME` in the catalogue.
    void add_remark(std::string_view name, Pixels at, gfx::Color color, int ticks);

    void update();
    void clear() { showing_.clear(); }
    /// Words are faint where they would hide `kept_in_view`, a part of the canvas.
    void draw(const Frame& frame, gfx::Rect kept_in_view = {}) const;

private:
    struct Words {
        std::string text;
        const gfx::Font* font;
        gfx::Color color;
        bool flashes;
        int ticks;
        int scale = 1;
        int age = 0;
        gfx::Point top{};  ///< Of its middle, before it rises.
        gfx::Rect ink{};   ///< In the room, before it rises.
    };

    [[nodiscard]] static Words placed(Words words, Pixels at);

    /// All that `older` will cover, as seen from `newer` while both rise.
    [[nodiscard]] static gfx::Rect path_of(const Words& older, const Words& newer);

    void add(Words words);

    const Art& art_;
    std::vector<Words> showing_;
};

}  // namespace view
