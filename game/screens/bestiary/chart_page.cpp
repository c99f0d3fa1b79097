#include "game/screens/bestiary/chart_page.hpp"

#include <algorithm>

#include "game/sim/monsters/boss.hpp"
#include "game/view/picture/charts/conditions.hpp"
#include "game/view/picture/charts/painter.hpp"

namespace screens {

namespace charts = view::charts;

namespace {

constexpr int most_states_on_a_page = 7;

}  // namespace

ChartPage::ChartPage(const sim::Species& kind, const sim::Tuning& tuning, const view::Widgets& widgets,
                     gfx::Rect area)
    : kind_{kind}, tuning_{tuning}, chart_{kind}, area_{area} {
    const int first = chart_.shown_as(kind.moves.empty() ? kind.chart->initial : kind.moves.lowest());
    if (first == fsm::none || chart_.part_round(first, most_states_on_a_page) == chart_.states()) {
        part_ = arrange(widgets, chart_.states());
        is_whole_ = fits() || first == fsm::none;
    }
    if (is_whole_) return;
    parts_.clear();
    area_ = {area.x, area.y + strip_height, area.width, area.height - strip_height};
    look_at(widgets, first);
}

void ChartPage::look_at(const view::Widgets& widgets, int state) {
    if (is_whole_ || chart_.shown_as(state) == fsm::none) return;
    for (int most = most_states_on_a_page; most > 1; --most) {
        part_ = arrange(widgets, chart_.part_round(chart_.shown_as(state), most));
        if (fits()) return;
    }
}

bool ChartPage::shows(int state) const {
    const int shown = chart_.shown_as(state);
    return shown != fsm::none && part().states.has(shown);
}

std::size_t ChartPage::arrange(const view::Widgets& widgets, fsm::Set states) {
    if (const auto known = std::ranges::find(parts_, states, &Part::states); known != parts_.end())
        return known - parts_.begin();
    Part part{states, chart_.links_among(states)};
    for (const int state : states)
        part.chart.states.push_back(charts::state_of(widgets.catalogue, kind_, state));
    for (const auto& [from, to, row] : part.links)
        part.chart.arrows.push_back({states.count_below(from), states.count_below(to),
                                     charts::condition_words(widgets.catalogue, tuning_, kind_, row)});
    // Larger letters leave room for only a few arrows.
    constexpr std::size_t most_in_large_letters = 6;
    if (widgets.preferences.large_text && part.links.size() <= most_in_large_letters)
        part.plan = charts::arrange(part.chart, widgets.font, area_);
    if (!part.plan.is_clear) part.plan = charts::arrange(part.chart, widgets.art.font, area_);
    parts_.push_back(std::move(part));
    return parts_.size() - 1;
}

std::optional<int> ChartPage::row_into(int state) const {
    const charts::KindChart::Link* link = chart_.way_into(state);
    return link != nullptr ? std::optional{link->row} : std::nullopt;
}

bool ChartPage::is_drawn(int row, const Lights& lights) const {
    return lights.monster != nullptr
               ? sim::has_row(*lights.monster, row)
               : std::ranges::count(kind_.phases.answers, row, &sim::PhasePlan::Answer::row) == 0;
}

void ChartPage::draw(const view::Widgets& widgets, const Lights& lights) const {
    charts::Chart shown = part().chart;
    if (!lights.is_known) {
        charts::Arrangement wordless = part().plan;
        for (charts::Arrangement::ArrowPlace& arrow : wordless.arrows) arrow = {arrow.path};
        std::ranges::fill(shown.states, charts::State{});
        for (charts::Arrow& arrow : shown.arrows) arrow.look = charts::ArrowLook::faint;
        return charts::paint(widgets, shown, wordless, 130);
    }
    for (const int state : part().states) {
        charts::State& look = shown.states[part().states.count_below(state)];
        if (lights.monster != nullptr) {
            const std::string own_name = look.name;
            look = charts::state_of(widgets.catalogue, *lights.monster, state);
            look.is_current = chart_.shown_as(lights.monster->state().current) == state;
            // The name of an attack that it was given may be too long for that place.
            constexpr int slack = 12;
            if (part().plan.font->width(look.name) > part().plan.font->width(own_name) + slack)
                look.name.clear();
        }
        if (look.ring == view::BadgeRing::threat && lights.found.has(state))
            look.ring = view::BadgeRing::heros;
    }
    for (std::size_t number = 0; number < part().links.size(); ++number) {
        const auto [from, to, row] = part().links[number];
        charts::Arrow& arrow = shown.arrows[number];
        if (lights.chosen != fsm::none && to != lights.chosen) arrow.look = charts::ArrowLook::faint;
        if (!is_drawn(row, lights)) arrow.look = charts::ArrowLook::undrawn;
        constexpr int spark_ticks = 16;
        constexpr int lit_ticks = 45;
        if (!lights.last_step || lights.ticks_since_step >= lit_ticks ||
            chart_.shown_as(lights.last_step->from) != from || chart_.shown_as(lights.last_step->to) != to)
            continue;
        arrow.look = charts::ArrowLook::lit;
        if (lights.ticks_since_step < spark_ticks)
            arrow.spark = view::share_of(lights.ticks_since_step, spark_ticks);
    }
    charts::paint(widgets, shown, part().plan);
}

}  // namespace screens
