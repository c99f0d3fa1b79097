#include "game/view/picture/hud/action_badge.hpp"

#include <fmt/format.h>
#include <fsm/names.hpp>

namespace view {
namespace {

/// A clip has the full size and then the small. A sheet that was redrawn may have only one.
void draw_badge_part(const Widgets& widgets, std::string_view tag, gfx::Point centre, BadgeSize size,
                     gfx::BlitStyle style) {
    const gfx::Clip clip = widgets.art.actions.clip(tag);
    widgets.art.actions.draw(widgets.canvas, size == BadgeSize::full ? clip.front() : clip.back(), centre,
                             style);
}

}  // namespace

std::string action_clip(const Art& art, const sim::Species& species, int state) {
    const fsm::Listing& chart = *species.chart;
    const auto exists = [&](std::string_view tag) { return art.actions.layout().tags.contains(tag); };
    const int shown = sim::main_state(chart, chart.first_leaf(state));
    // A kind that is like one written in C++ has that one's chart, and no verbs.
    for (const std::string_view kind : {std::string_view{species.name}, chart.name}) {
        if (std::string own = fmt::format("{}/{}", kind, chart.state(shown).name); exists(own)) return own;
    }
    const std::string_view name = chart.state(shown).name;
    if (std::string any = fmt::format("any/{}", name.substr(0, name.find_last_not_of("0123456789_") + 1));
        exists(any) && (species.is_fixture() || species.look.is_in_a_puzzle))
        return any;
    if (shown < std::ssize(species.look.clips) && exists(species.look.clips[shown].verb))
        return std::string{species.look.clips[shown].verb};
    return chart.state(shown).final ? "dead" : "still";
}

void draw_empty_badge(const Widgets& widgets, gfx::Point centre, BadgeStyle style) {
    draw_badge_part(widgets, fmt::format("ring/{}", fsm::name_of(style.ring)), centre, style.size,
                    {gfx::Finish::unlit, style.opacity});
}

void draw_badge_of_clip(const Widgets& widgets, std::string_view clip, gfx::Point centre, BadgeStyle style) {
    constexpr gfx::Color faded = gfx::with_alpha(colors::dim, 190);
    draw_empty_badge(widgets, centre, style);
    if (clip.empty()) return;
    draw_badge_part(
        widgets, clip, centre, style.size,
        {gfx::Finish::unlit, style.opacity, style.ring == BadgeRing::lost ? faded : gfx::Color{}});
}

void draw_badge(const Widgets& widgets, const sim::Species& species, int state, gfx::Point centre,
                BadgeStyle style) {
    draw_badge_of_clip(widgets, action_clip(widgets.art, species, state), centre, style);
}

}  // namespace view
