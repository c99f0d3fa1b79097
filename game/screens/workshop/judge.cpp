#include "game/screens/workshop/judge.hpp"

#include <chrono>

#include <fmt/format.h>

namespace screens {
namespace {

constexpr std::int64_t most_ways_unasked = 3'000;

}  // namespace

Judge::Judge(std::shared_ptr<const content::puzzles::Puzzle> puzzle,
             const content::workshop::Supplies& supplies)
    : puzzle_{std::move(puzzle)}, supplies_{supplies}, ways_{headless::ways_to_edit(*puzzle_)} {}

void Judge::begin() {
    if (solver_ || ways_ > headless::most_ways_to_edit) return;
    solver_.emplace(*puzzle_, maker_.emplace(*puzzle_, supplies_.assets, supplies_.rules));
}

void Judge::update() {
    constexpr int ticks_to_see_the_edit = 15;
    constexpr std::chrono::milliseconds share_of_a_tick{5};
    if (++ticks_ == ticks_to_see_the_edit && ways_ <= most_ways_unasked) begin();
    try {
        const auto end = std::chrono::steady_clock::now() + share_of_a_tick;
        while (verdict() == Verdict::trying && std::chrono::steady_clock::now() < end) solver_->step();
    } catch (const formats::InputError& error) {
        fault_ = error.cause();
    }
}

Judge::Verdict Judge::verdict() const {
    if (ways_ > headless::most_ways_to_edit) return Verdict::too_many;
    if (!solver_) return ways_ > most_ways_unasked ? Verdict::too_slow : Verdict::waiting;
    if (!fault_.empty()) return Verdict::broken;
    const auto& answers = solver_->answers();
    if (!answers.empty() && answers.front().empty()) return Verdict::solves_itself;
    if (!answers.empty() && std::ssize(answers.front()) < puzzle_->allowed) return Verdict::too_easy;
    if (!solver_->is_finished()) return Verdict::trying;
    return answers.empty() ? Verdict::no_answer : Verdict::good;
}

std::string Judge::words(const content::Catalogue& catalogue) const {
    const std::size_t answers = solver_ ? solver_->answers().size() : 0;
    return catalogue.text(fmt::format("workshop.verdict.{}", fsm::name_of(verdict())),
                          {{"ways", ways_},
                           {"tried", solver_ ? solver_->tried() : 0},
                           {"all", solver_ ? solver_->size() : 0},
                           {"answers", answers},
                           {"least", answers > 0 ? solver_->answers().front().size() : 0},
                           {"fault", fault_}});
}

}  // namespace screens
