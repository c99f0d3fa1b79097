#include "game/view/picture/actors/costume.hpp"

#include <algorithm>
#include <string>
#include <tuple>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "game/sim/hero/hero_tuning.hpp"
#include "game/sim/monsters/poise.hpp"
#include "game/view/picture/canvas.hpp"

namespace view {
namespace {

int steps_in(const fsm::Listing& chart, int state) {
    if (chart.has_tag(state, static_cast<int>(sim::Tag::combo)))
        return std::tuple_size_v<decltype(sim::HeroTuning::swings)>;
    return chart.has_tag(state, static_cast<int>(sim::Tag::tell)) ? 2 : 0;
}

/// The states that have clips: leaves, and attacks that are made of several.
std::vector<int> shown_states(const fsm::Listing& chart) {
    std::vector<int> states;
    for (int leaf = 0; leaf < chart.state_count(); ++leaf) {
        const int state = sim::main_state(chart, leaf);
        if (chart.is_leaf(leaf) && std::ranges::count(states, state) == 0) states.push_back(state);
    }
    return states;
}

/// The state that it first goes to from its rest, which is the one that it walks in.
int first_walk(const fsm::Listing& chart) {
    const auto is_walk = [&](const fsm::RowInfo& row) {
        return row.from.has(chart.initial) && row.to != fsm::none && steps_in(chart, row.to) == 0;
    };
    const auto row = std::ranges::find_if(chart.rows, is_walk);
    return chart.first_leaf(row == chart.rows.end() ? chart.initial : row->to);
}

constexpr std::string_view resting = "idle";

std::string_view first_clip_of(const gfx::Sheet& sheet, const std::vector<std::string_view>& names) {
    const auto found =
        std::ranges::find_if(names, [&](std::string_view name) { return has_clip(sheet, name); });
    return found == names.end() ? resting : *found;
}

}  // namespace

Costume::Costume(std::shared_ptr<const gfx::Sheet> its_sheet, const fsm::Listing& chart)
    : sheet_{std::move(its_sheet)} {
    choose_usual_clips(nullptr);
    for (const int state : shown_states(chart))
        add_state(chart.state(state).name, steps_in(chart, state), {});
    find_clips();
}

Costume::Costume(std::shared_ptr<const gfx::Sheet> its_sheet, const sim::Species& species,
                 const sim::Roster& roster)
    : sheet_{std::move(its_sheet)} {
    const sim::Look& look = species.look;
    check_named_clips(*sheet_, look);
    choose_usual_clips(roster.find_look(look.sprite));
    const fsm::Listing& chart = *species.chart;
    for (const int state : shown_states(chart)) {
        const bool has_look = state < std::ssize(look.clips);
        add_state(chart.state(state).name, steps_in(chart, state),
                  has_look ? look.clips[state]
                           : sim::Look::Clip{.walks = state != chart.initial && !chart.state(state).final});
    }
    add_state(fsm::name_of(sim::PoiseState::staggered), 0, {});
    add_state(fsm::name_of(sim::PoiseState::fleeing), 0, {.walks = true});
    if (species.is_fixture())
        std::erase_if(missing_, [](std::string_view clip) {
            return clip == "dead" || clip == "staggered" || clip == "fleeing";
        });
    find_clips();
}

int Costume::frame_of(const sim::Actor& actor) const {
    // Each monster is at its own point in a loop, so that a crowd does not bob as one.
    constexpr int spread = 137;
    const int offset = actor.role == sim::Role::hero ? 0 : static_cast<int>(actor.id.serial % 64) * spread;
    return frame_of(actor.shown_state(), actor.facing, actor.pose, offset);
}

int Costume::frame_of(std::string_view state, sim::Direction facing, sim::Pose pose, int loop_offset) const {
    auto shown = std::ranges::find(clips_, state, &StateClips::state);
    // A combo with more swings than the sheet has begins its clips again.
    const int steps = static_cast<int>(std::ranges::count(shown, clips_.end(), state, &StateClips::state));
    shown += std::max(pose.step - 1, 0) % steps;
    return posed_frame(*sheet_, shown->facings.at(static_cast<std::size_t>(facing)), pose, loop_offset);
}

void Costume::choose_usual_clips(const sim::Species* owner) {
    std::vector<std::string_view> walks{"move"};
    std::vector<std::string_view> attacks{"attack"};
    if (owner != nullptr) {
        const fsm::Listing& chart = *owner->chart;
        walks.push_back(chart.state(first_walk(chart)).name);
        for (const int state : shown_states(chart)) {
            if (steps_in(chart, state) > 0) attacks.push_back(chart.state(state).name);
        }
    }
    usual_walk_ = first_clip_of(*sheet_, walks);
    usual_attack_ = first_clip_of(*sheet_, attacks);
}

void Costume::add_state(std::string_view state, int steps, const sim::Look::Clip& wanted) {
    std::string_view clip = wanted.name.empty() ? state : wanted.name;
    if (!has_clip(*sheet_, clip)) {
        missing_.emplace_back(clip);
        clip = steps > 0 ? usual_attack_ : wanted.walks ? usual_walk_ : resting;
    }
    const bool clip_has_steps = has_steps(*sheet_, clip);
    // A monster's later swings may have a pair of steps each.
    while (steps > 0 && steps % 2 == 0 && has_plain_clip(*sheet_, fmt::format("{}/{}", clip, steps + 2)))
        steps += 2;
    for (int step = std::min(steps, 1); step <= steps; ++step)
        clips_.push_back({std::string{state}, clip_has_steps ? fmt::format("{}/{}", clip, std::max(step, 1))
                                                             : std::string{clip}});
}

/// All at once, so that a message can name every tag that is missing.
void Costume::find_clips() {
    std::vector<std::string> tags;
    for (const StateClips& shown : clips_) {
        const bool turns = !sheet_->layout().tags.contains(shown.tag_stem) ||
                           sheet_->layout().tags.contains(shown.tag_stem + "/s");
        for (const std::string_view direction : fsm::names<sim::Direction>)
            tags.push_back(turns ? fmt::format("{}/{}", shown.tag_stem, direction) : shown.tag_stem);
    }
    sheet_->require(tags);
    auto tag = tags.begin();
    for (StateClips& shown : clips_) {
        for (gfx::Clip& clip : shown.facings) clip = sheet_->clip(*tag++);
    }
    height_ = -sheet_->extent(resting_frame()).y;
}

int posed_frame(const gfx::Sheet& sheet, gfx::Clip clip, sim::Pose pose, int loop_offset) {
    if (pose.length == 0) return sheet.looped_frame(clip, milliseconds_of(pose.elapsed) + loop_offset);
    // The middle of the tick, so that a frame which ends exactly on one is not a matter of rounding.
    return sheet.stretched_frame(clip,
                                 (static_cast<float>(pose.elapsed) + 0.5F) / static_cast<float>(pose.length));
}

}  // namespace view
