#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "engine/platform/host.hpp"
#include "game/screens/menus/pages.hpp"

namespace screens {
namespace {

/// Moves a value within its range, and says whether it moved.
bool nudge(int& value, int by, int least, int most) {
    const int moved = std::clamp(value + by, least, most);
    return std::exchange(value, moved) != moved;
}

/// Fills in an item's value, and how it changes, for each kind of option.
struct OptionControls {
    const content::Catalogue& catalogue;
    const sim::Numbers& tuning;

    void add(MenuItem& item, const SwitchOption& /*kind*/, bool& flag) const {
        item.value = catalogue.text(flag ? "value.on" : "value.off");
        item.adjust = [&flag](int /*step*/) {
            flag = !flag;
            return true;
        };
    }

    void add(MenuItem& item, const PercentOption& kind, int& percent) const {
        item.value = catalogue.text(percent == 0 ? "value.off" : "value.percent", {{"percent", percent}});
        item.adjust = [&percent, kind](int step) { return nudge(percent, step * 10, kind.least, 100); };
        item.slide = [&percent, kind](float share) {
            const int tens = static_cast<int>(std::lround(share * 10));
            return nudge(percent, tens * 10 - percent, kind.least, 100);
        };
        item.share = static_cast<float>(percent) / 100;
    }

    void add(MenuItem& item, const DifficultyOption& /*kind*/, sim::Difficulty& difficulty) const {
        item.help = catalogue.text(fmt::format("difficulty.{}.help", fsm::name_of(difficulty)));
        item.value = catalogue.name("difficulty", fsm::name_of(difficulty));
        item.adjust = [&difficulty](int step) {
            int level = static_cast<int>(difficulty);
            const bool moved = nudge(level, step, 0, static_cast<int>(sim::Difficulty::fierce));
            difficulty = static_cast<sim::Difficulty>(level);
            return moved;
        };
    }

    void add(MenuItem& item, const DoubleTapOption& kind, std::optional<int>& chosen) const {
        const int ticks = chosen.value_or(static_cast<int>(tuning.at(std::string{kind.tuning_key})));
        const std::string seconds = fmt::format("{:.2f}", static_cast<double>(ticks) / sim::ticks_per_second);
        item.value = catalogue.text(ticks == 0 ? "value.off" : "value.seconds", {{"seconds", seconds}});
        item.adjust = [&chosen, ticks](int step) {
            constexpr int stride = 3;
            const int wanted = std::min(ticks + step * stride, DoubleTapOption::most);
            chosen = wanted >= DoubleTapOption::least ? wanted : step > 0 ? DoubleTapOption::least : 0;
            return chosen != ticks;
        };
    }

    void add(MenuItem& item, const LanguageOption& /*kind*/, std::string& chosen) const {
        const std::vector<std::string>& codes = catalogue.languages();
        if (codes.size() < 2) return;
        const std::string current = chosen == system_language ? catalogue.language() : chosen;
        // A broken file can be chosen while another language stays on screen.
        item.value = current == catalogue.language() ? catalogue.language_name() : current;
        item.adjust = [&chosen, codes, current](int step) {
            const auto place = std::ranges::find(codes, current) - codes.begin();
            chosen = codes.at((place + step + std::ssize(codes)) % std::ssize(codes));
            return true;
        };
    }
};

}  // namespace

Menu options_menu(Settings& settings, const content::Catalogue& catalogue, const sim::Numbers& tuning,
                  std::function<void()> open_keys, std::function<void()> go_back) {
    Menu menu{{catalogue.text("options.keys"), std::move(open_keys), catalogue.text("options.keys.help")}};
    for_each_option([&](std::string_view name, const auto& kind, auto member) {
        if (name == "vsync" && !platform::host::traits().may_wait) return;  // The host paces the frames.
        MenuItem item{.label = catalogue.name("option", name),
                      .help = catalogue.text(fmt::format("option.{}.help", name))};
        OptionControls{catalogue, tuning}.add(item, kind, settings.*member);
        if (item.adjust) menu.push_back(std::move(item));  // An option with nothing to choose is left out.
    });
    menu.push_back({catalogue.text("options.back"), std::move(go_back), catalogue.text("options.back.help")});
    return menu;
}

}  // namespace screens
