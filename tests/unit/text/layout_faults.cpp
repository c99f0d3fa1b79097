#include "tests/unit/text/layout_faults.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

#include <fmt/format.h>

#include "game/view/picture/canvas.hpp"

namespace test {
namespace {

using Entry = gfx::LayoutLog::Entry;
using Part = gfx::LayoutLog::Part;

bool is_inside(gfx::Rect inner, gfx::Rect outer, int margin) {
    return inner.x >= outer.x + margin && inner.y >= outer.y + margin &&
           inner.right() <= outer.right() - margin && inner.bottom() <= outer.bottom() - margin;
}

/// Panels and cards have a thick border.
int border_of(gfx::Rect box) { return box.height > 100 ? 5 : 1; }

/// What is wrong between an entry and those that were drawn before it. Empty if nothing is.
std::string clash_with(std::span<const Entry> earlier, const Entry& entry) {
    for (const Entry& under : std::views::reverse(earlier)) {
        if (under.part == Part::veil) break;
        if (gfx::overlap(under.area, entry.area).empty()) continue;
        if (under.part == Part::text && entry.part == Part::box)
            return fmt::format("'{}' is under a box", under.text);
        // A heading is drawn over its own shadow.
        if (under.part == Part::text && under.text != entry.text)
            return fmt::format("'{}' runs into '{}'", entry.text, under.text);
        if (under.part != Part::box || entry.part != Part::text) continue;
        return is_inside(entry.area, under.area, border_of(under.area))
                   ? ""
                   : fmt::format("'{}' crosses the edge of a box", entry.text);
    }
    return {};
}

}  // namespace

std::vector<std::string> layout_faults(std::span<const Entry> entries, const gfx::Font& font,
                                       const std::vector<std::string>& whole_texts) {
    std::vector<std::string> faults;
    for (std::size_t number = 0; number < entries.size(); ++number) {
        const Entry& entry = entries[number];
        if (entry.part == Part::veil || entry.area.empty()) continue;
        if (std::string clash = clash_with(entries.first(number), entry); !clash.empty())
            faults.push_back(clash);
        if (entry.part != Part::text) continue;
        const auto fail_if = [&](bool is_wrong, std::string_view what) {
            if (is_wrong) faults.push_back(fmt::format("'{}' {}", entry.text, what));
        };
        const auto has = [&](std::string_view part) { return entry.text.find(part) != std::string::npos; };
        fail_if(!is_inside(entry.area, {0, 0, view::canvas_width, view::canvas_height}, 1),
                "leaves the screen");
        fail_if(has("…") && std::ranges::count(whole_texts, entry.text) == 0, "is cut short");
        fail_if(!font.can_draw(entry.text), "has a letter that cannot be drawn");
        const std::size_t brace = entry.text.find('{');
        fail_if(brace != std::string::npos &&
                    std::islower(static_cast<unsigned char>(entry.text[brace + 1])) != 0,
                "has a placeholder");
    }
    faults.erase(std::ranges::unique(faults).begin(), faults.end());
    return faults;
}

}  // namespace test
