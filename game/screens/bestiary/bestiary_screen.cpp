#include "game/screens/bestiary/bestiary_screen.hpp"

#include <algorithm>
#include <utility>

#include "game/view/picture/hud/wording.hpp"
#include "game/view/picture/room/ground.hpp"

namespace screens {

void BestiaryScreen::open(std::shared_ptr<const sim::Rules> rules) {
    services_.art.dress(rules->roster);
    rules_ = std::move(rules);
    tuning_ = std::make_unique<sim::Tuning>(rules_->roster);
    tuning_->set(rules_->numbers);
    for (const auto& species : rules_->roster.all()) {
        if (!species->is_fixture()) pages_.push_back({species.get()});
    }
    // From the least to the greatest.
    std::ranges::stable_sort(pages_, {}, [&](const Page& page) {
        const sim::MonsterTuning& basics = tuning_->monsters.of(page.kind->name);
        return std::pair{basics.boss, basics.health};
    });
    const auto first = std::ranges::find_if(pages_, [this](const Page& page) { return has_met(*page.kind); });
    page_ = first == pages_.end() ? 0 : static_cast<int>(first - pages_.begin());
    begin_demonstration();
}

void BestiaryScreen::close() {
    demonstration_.reset();
    pages_.clear();
    tuning_.reset();
    rules_.reset();
}

void BestiaryScreen::update() {
    ++ticks_;
    if (!demonstration_) return;
    demonstration_->update();
    if (demonstration_->is_over()) begin_demonstration();
}

Menu BestiaryScreen::menu(const std::function<void()>& go_back, const std::function<void()>& after_turning) {
    Menu items;
    for (const int state : has_met(kind()) ? kind().moves : fsm::Set{})
        items.push_back(item_for({&kind(), state}));
    items.push_back({catalogue_.text("options.back"), go_back});
    for (MenuItem& item : items) {
        item.adjust = [this, after_turning](int step) {
            if (step == 0) return false;
            page_ = view::wrap(page_ + step, static_cast<int>(pages_.size()));
            begin_demonstration();
            after_turning();
            return true;
        };
    }
    return items;
}

bool BestiaryScreen::has_met(const sim::Species& species) const {
    return services_.profile.discoveries().met.contains(species.name);
}

fsm::Set BestiaryScreen::found_moves(const sim::Species& species) const {
    fsm::Set found;
    for (const int state : species.moves) {
        if (services_.profile.discoveries().cut.contains(sim::Move{&species, state}.name())) found.add(state);
    }
    return found;
}

int BestiaryScreen::chosen_move(int cursor) const {
    for (const int move : has_met(kind()) ? kind().moves : fsm::Set{}) {
        if (kind().moves.count_below(move) == cursor) return move;
    }
    return fsm::none;
}

MenuItem BestiaryScreen::item_for(sim::Move move) {
    const std::string label = view::move_label(catalogue_, move);
    if (!found_moves(kind()).has(move.state))
        return {label, [] {}, catalogue_.text("bestiary.not_found", {{"move", label}})};
    if (services_.profile.discoveries().first_move == move.name())
        return {label, [this] { services_.profile.choose_first_move({}); },
                catalogue_.text("bestiary.in_blade", {{"move", label}}),
                catalogue_.text("bestiary.put_back")};
    return {label, [this, move] { services_.profile.choose_first_move(std::string{move.name()}); },
            catalogue_.text("bestiary.found", {{"move", label}}), catalogue_.text("bestiary.take")};
}

void BestiaryScreen::begin_demonstration() {
    demonstration_.reset();
    if (!has_met(kind())) return;
    services_.notices.attempt([&] {
        demonstration_ = std::make_unique<Demonstration>(services_.art, services_.preferences, rules_, kind(),
                                                         found_moves(kind()));
    });
}

}  // namespace screens
