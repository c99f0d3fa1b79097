#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/view/picture/actors/costume.hpp"

namespace view {
namespace {

std::string clip_fault(const gfx::Sheet& sheet, std::string_view wanted) {
    std::vector<std::string_view> usable;
    for (const auto& [tag, frames] : sheet.layout().tags) {
        const std::string_view name = std::string_view{tag}.substr(0, tag.find('/'));
        if (name == wanted) {
            return fmt::format(
                "the clip {0} lacks a direction in {1}: a monster needs the tag {2}, or {2}/s, {2}/n and so "
                "on",
                formats::in_quotes(wanted), sheet.file().filename().string(), wanted);
        }
        if (std::ranges::count(usable, name) == 0 && has_clip(sheet, name)) usable.push_back(name);
    }
    if (!usable.empty()) return formats::unknown_word("clip", wanted, usable);
    return fmt::format("{} has no clip {}, nor any other, such as idle or idle/s",
                       sheet.file().filename().string(), formats::in_quotes(wanted));
}

}  // namespace

bool has_plain_clip(const gfx::Sheet& sheet, std::string_view name) {
    return sheet.layout().tags.contains(name) || sheet.layout().tags.contains(fmt::format("{}/s", name));
}

bool has_steps(const gfx::Sheet& sheet, std::string_view name) {
    return has_plain_clip(sheet, fmt::format("{}/1", name));
}

bool has_clip(const gfx::Sheet& sheet, std::string_view name) {
    return has_plain_clip(sheet, name) || has_steps(sheet, name);
}

bool check_named_clips(const gfx::Sheet& sheet, const sim::Look& look, formats::Reporter reporter) {
    bool has_all = true;
    for (const sim::Look::Clip& clip : look.clips) {
        if (clip.name.empty() || has_clip(sheet, clip.name)) continue;
        reporter.fault({clip.file, clip.line, clip_fault(sheet, clip.name)});
        has_all = false;
    }
    return has_all;
}

}  // namespace view
