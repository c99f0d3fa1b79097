#include "game/headless/script_mods.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/mods/link.hpp"

namespace headless {
namespace {

/// Puts each carried mod after those that the script lists before it. So the mods lie as they did when it
/// was recorded, under any further ones that are given.
class ModStack {
public:
    ModStack(const std::filesystem::path& file, const content::Assets& given)
        : file_{file}, given_{given}, mods_{given.mods()} {}

    void add(const content::NeededMod& needed, int line) {
        if (content::missing_mods(given_, {&needed, 1}).empty()) {
            const auto found = std::ranges::find_if(
                mods_, [&](const content::Mod& mod) { return mod.is_called(needed.name); });
            place_ = std::max(place_, found - mods_.begin() + 1);
            return;
        }
        if (needed.link.empty()) throw content::MissingMod{file_, line, needed.name};
        if (mods_.size() == given_.mods().size() + content::most_carried_mods) {
            throw formats::InputError{
                file_, line, fmt::format("a script may carry at most {} mods", content::most_carried_mods)};
        }
        try {
            mods_.emplace(mods_.begin() + place_++, needed.name, content::read_link(needed.link));
        } catch (const formats::InputError& error) {
            throw formats::InputError{
                file_, line, fmt::format("the mod {}: {}", formats::in_quotes(needed.name), error.cause()),
                error.trouble()};
        }
    }

    [[nodiscard]] content::Assets assets() const {
        return mods_.size() == given_.mods().size() ? given_ : content::Assets{given_.roots().front(), mods_};
    }

private:
    const std::filesystem::path& file_;
    const content::Assets& given_;
    std::vector<content::Mod> mods_;
    std::ptrdiff_t place_ = 0;
};

}  // namespace

std::string mod_text(const content::NeededMod& mod) {
    return fmt::format("mod {}{}{}\n", as_word(mod.name), mod.link.empty() ? "" : " ", mod.link);
}

content::NeededMod read_mod(ScriptLine& line) {
    content::NeededMod mod{line.rest("name of the mod")};
    if (mod.name.empty() || mod.name.find('/') != std::string::npos)
        line.fail("a mod is named as its folder or zip is, with no path");
    if (line.comment().starts_with(content::link_start)) mod.link = line.comment();
    return mod;
}

content::Assets assets_for_script(const std::filesystem::path& file, const content::Assets& given) {
    const std::string text = formats::read_file(file);
    ModStack stack{file, given};
    bool has_begun = false;
    int number = 1;
    for (std::size_t offset = 0; offset < text.size(); offset = next_line(text, offset), ++number) {
        ScriptLine line{line_from(text, offset), file, number};
        if (line.at_end()) continue;
        if (!line.accept(has_begun ? "mod" : "tellblade")) break;
        if (std::exchange(has_begun, true)) stack.add(read_mod(line), number);
    }
    return stack.assets();
}

}  // namespace headless
