#include "game/view/picture/effects/floating_words.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "game/view/picture/colors.hpp"

namespace view {
namespace {

/// Any closer, and two numbers side by side read as one.
constexpr gfx::Point words_gap{9, 2};

int risen_pixels(int age, int ticks) {
    const float left = 1 - std::min(1.0F, share_of(age, ticks) * 2.5F);
    return static_cast<int>(std::lround(14 * (1 - left * left)));
}

/// The ways that words may be moved, the shortest first. Upward is best, where nobody stands.
constexpr auto word_shifts = [] {
    constexpr int columns = 11;
    constexpr int rows = 16;
    std::array<std::pair<int, int>, std::size_t{columns} * rows> shifts{};
    for (int place = 0; place < columns * rows; ++place)
        shifts.at(place) = {(place % columns - columns / 2) * 8, place / columns * -3};
    std::ranges::sort(shifts, {}, [](std::pair<int, int> shift) {
        return std::pair{shift.first * shift.first * 2 + shift.second * shift.second, shift};
    });
    return shifts;
}();

}  // namespace

void FloatingWords::add_number(int number, NumberSize size, Pixels at, gfx::Color color, int ticks) {
    add(placed({number > 0 ? fmt::format("+{}", number) : std::to_string(-number),
                size == NumberSize::usual ? &art_.font : &art_.large_font, color, true, ticks,
                size == NumberSize::huge ? 2 : 1},
               at));
}

void FloatingWords::add_remark(std::string_view name, Pixels at, gfx::Color color, int ticks) {
    Words remark = placed({art_.catalogue.name("effect", name), &art_.font, color, false, ticks}, at);
    // One swing may break two guards, and saying so once is enough.
    std::erase_if(showing_, [&](const Words& older) {
        return older.text == remark.text && !gfx::overlap(path_of(older, remark), remark.ink).empty();
    });
    add(std::move(remark));
}

FloatingWords::Words FloatingWords::placed(Words words, Pixels at) {
    words.top = snapped(at) - gfx::Point{0, words.font->line_height() * words.scale};
    const gfx::Rect ink = words.font->ink_bounds(words.text);
    words.ink = {words.top.x + (ink.x - words.font->width(words.text) / 2) * words.scale,
                 words.top.y + ink.y * words.scale, ink.width * words.scale, ink.height * words.scale};
    return words;
}

gfx::Rect FloatingWords::path_of(const Words& older, const Words& newer) {
    int least_lead = risen_pixels(older.age, older.ticks);
    int most_lead = least_lead;
    for (int age = 1; age < std::min(newer.ticks, older.ticks - older.age); ++age) {
        const int lead = risen_pixels(older.age + age, older.ticks) - risen_pixels(age, newer.ticks);
        least_lead = std::min(least_lead, lead);
        most_lead = std::max(most_lead, lead);
    }
    return {older.ink.x - words_gap.x, older.ink.y - most_lead - words_gap.y,
            older.ink.width + words_gap.x * 2, older.ink.height + most_lead - least_lead + words_gap.y * 2};
}

void FloatingWords::add(Words words) {
    constexpr std::size_t most_shown = 48;
    if (showing_.size() == most_shown) showing_.erase(showing_.begin());
    std::vector<gfx::Rect> paths;
    paths.reserve(showing_.size());
    for (const Words& older : showing_) paths.push_back(path_of(older, words));

    for (const auto& [x, y] : word_shifts) {
        const gfx::Rect moved{words.ink.x + x, words.ink.y + y, words.ink.width, words.ink.height};
        if (!std::ranges::all_of(paths, [&](gfx::Rect path) { return gfx::overlap(path, moved).empty(); }))
            continue;
        words.top += gfx::Point{x, y};
        words.ink = moved;
        return showing_.push_back(std::move(words));
    }
    // If there is no room nearby, the older words are removed.
    std::erase_if(showing_, [&](const Words& older) {
        return !gfx::overlap(path_of(older, words), words.ink).empty();
    });
    showing_.push_back(std::move(words));
}

void FloatingWords::update() {
    for (Words& words : showing_) ++words.age;
    std::erase_if(showing_, [](const Words& words) { return words.age >= words.ticks; });
}

void FloatingWords::draw(const Frame& frame, gfx::Rect kept_in_view) const {
    for (const Words& words : showing_) {
        const float spent = share_of(words.age, words.ticks);
        const gfx::Point shift = -frame.corner - gfx::Point{0, risen_pixels(words.age, words.ticks)};
        const gfx::Rect ink{words.ink.x + shift.x, words.ink.y + shift.y, words.ink.width, words.ink.height};
        // A huge number is what he was waiting for.
        const bool is_faint = words.scale == 1 && !gfx::overlap(ink, kept_in_view).empty();
        words.font->draw(
            frame.canvas, words.text, words.top + shift,
            {words.flashes && spent < 0.1F ? colors::white : words.color, gfx::Align::centre, colors::ink,
             static_cast<int>((is_faint ? 70 : 255) * std::min(1.0F, (1 - spent) * 5)), words.scale});
    }
}

}  // namespace view
