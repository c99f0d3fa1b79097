#include "game/screens/editor/prompt_bar.hpp"

#include <algorithm>

namespace screens {

void PromptBar::draw(const view::Widgets& widgets, const EditorKeyNames& keys,
                     std::span<const Prompt> prompts, std::optional<gfx::Point> corner) {
    constexpr int height = 16;
    const auto is_shown = [&](const Prompt& prompt) { return !keys[prompt.keys.front()].empty(); };
    int width = 0;
    for (const Prompt& prompt : prompts) {
        if (!is_shown(prompt)) continue;
        width += widgets.font.width(prompt.words) + 2;
        for (const EditorKey key : prompt.keys) width += widgets.key_cap_width(keys[key]) + 2;
    }
    const int gaps = std::max(1, static_cast<int>(std::ranges::count_if(prompts, is_shown)) - 1);
    const int gap = std::clamp((view::canvas_width - width - 4) / gaps, 2, 12);

    buttons_.clear();
    gfx::Point pen = corner.value_or(
        gfx::Point{(view::canvas_width - width - gap * gaps) / 2, view::canvas_height - height});
    for (const Prompt& prompt : prompts) {
        if (!is_shown(prompt)) continue;
        for (const EditorKey key : prompt.keys) {
            widgets.key_cap(keys[key], pen);
            buttons_.push_back({{pen.x, pen.y, widgets.key_cap_width(keys[key]) + 2, height}, key});
            pen.x = buttons_.back().area.right();
        }
        widgets.text(prompt.words, pen + gfx::Point{2, 1}, view::colors::text, gfx::Align::left);
        buttons_.back().area.width += widgets.font.width(prompt.words) + 2;
        pen.x = buttons_.back().area.right() + gap;
    }
}

std::optional<EditorKey> PromptBar::key_at(gfx::Point point) const {
    const auto found =
        std::ranges::find_if(buttons_, [&](const Button& button) { return button.area.contains(point); });
    return found == buttons_.end() ? std::nullopt : std::optional{found->key};
}

}  // namespace screens
