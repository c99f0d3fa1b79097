#include "engine/input/double_tap.hpp"

#include <utility>

#include <fsm/fsm.hpp>

namespace input {
namespace {

enum class TapState { waiting, tapped, paired, spent };

struct Press {
    Action key;
    glm::ivec2 held_axes;
};
struct Cancel {};

struct Taps {
    DoubleTapTiming timing;
    FirstTap first;
    std::optional<Direction> found;
};

using TapChart = fsm::Chart<TapState, Taps, fsm::Events<Press, Cancel>, fsm::Queue<2>>;
using TapSelf = TapChart::Self;

int window_over(const Taps& taps) { return taps.timing.window_ticks + 1; }
int pair_over(const Taps& taps) { return taps.timing.pair_ticks + 1; }

bool enabled(const Taps& taps) { return taps.timing.window_ticks > 0; }
bool same_key(const Taps& taps, const Press& press) { return press.key == taps.first.key; }
bool partner_key(const Taps& taps, const Press& press) { return press.key == taps.first.partner; }

bool makes_diagonal(const Taps& taps, const TapSelf& self, const Press& press) {
    return is_horizontal(press.key) != is_horizontal(taps.first.key) &&
           self.ticks() <= taps.timing.pair_ticks;
}

bool either_key(const Taps& taps, const TapSelf& self, const Press& press) {
    const bool key_in_time = self.ticks() + taps.first.partner_delay <= taps.timing.window_ticks;
    return partner_key(taps, press) || (same_key(taps, press) && key_in_time);
}

void remember_key(Taps& taps, const Press& press) { taps.first = {press.key}; }

void remember_partner(Taps& taps, TapSelf& self, const Press& press) {
    taps.first = {taps.first.key, press.key, self.ticks()};
}

void report_held_direction(Taps& taps, const Press& press) {
    taps.found = nearest_direction(press.held_axes);
}

void report_diagonal(Taps& taps, const Press& press) {
    taps.found = nearest_direction(step_of(taps.first.key) + step_of(taps.first.partner));
    // The partner is now whichever key has yet to come down again.
    if (partner_key(taps, press)) std::swap(taps.first.key, taps.first.partner);
}

constexpr auto tap_chart = [] {
    using enum TapState;
    TapChart chart{"double_tap"};
    chart.from_any().to(waiting).on<Cancel>();
    chart.from(waiting).to(tapped).on<Press>().when<enabled>().action<remember_key>();
    chart.from(tapped).to(waiting).on<Press>().when<same_key>().action<report_held_direction>();
    chart.from(tapped).to(paired).on<Press>().when<makes_diagonal>().action<remember_partner>();
    chart.from(paired).to(spent).on<Press>().when<either_key>().action<report_diagonal>();
    chart.from(spent).to(waiting).on<Press>().when<partner_key>();
    chart.from(tapped, paired, spent).to(tapped).reenter().on<Press>().action<remember_key>();
    chart.from(tapped, paired).to(waiting).after<window_over>();
    chart.from(spent).to(waiting).after<pair_over>();
    return chart;
}();

}  // namespace

struct DoubleTap::Detector {
    Taps taps;
    fsm::Machine<tap_chart> machine;
};

DoubleTap::DoubleTap() : detector_{std::make_unique<Detector>()} {
    detector_->machine.start(detector_->taps);
}

DoubleTap::~DoubleTap() = default;

void DoubleTap::update(DoubleTapTiming timing) {
    detector_->taps.timing = timing;
    detector_->machine.update(detector_->taps);
}

std::optional<Direction> DoubleTap::press(Action key, const HeldKeys& held) {
    detector_->machine.send(detector_->taps, Press{key, held.axes()});
    return std::exchange(detector_->taps.found, std::nullopt);
}

void DoubleTap::cancel() { detector_->machine.send(detector_->taps, Cancel{}); }

fsm::View DoubleTap::view() const { return detector_->machine.view(); }

std::vector<fsm::RowReport> DoubleTap::explain() const {
    return detector_->machine.explain(detector_->taps, fsm::Ask::every_part);
}

FirstTap DoubleTap::first_tap() const { return detector_->taps.first; }

const fsm::Listing& DoubleTap::listing() { return fsm::listing<tap_chart>; }

}  // namespace input
