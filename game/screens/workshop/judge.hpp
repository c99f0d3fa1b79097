#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/content/catalogue.hpp"
#include "game/content/workshop/build.hpp"
#include "game/headless/puzzles/solver.hpp"

namespace screens {

/// Runs the solver on a puzzle that is being made, a little in each tick.
class Judge {
public:
    /// Each has the text `workshop.verdict.NAME`.
    enum class Verdict : std::uint8_t {
        waiting,
        too_slow,
        too_many,
        trying,
        broken,
        no_answer,
        solves_itself,
        too_easy,
        good
    };

    /// The supplies must outlive it.
    Judge(std::shared_ptr<const content::puzzles::Puzzle> puzzle,
          const content::workshop::Supplies& supplies);
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;

    void update();
    /// A long search begins only when the player asks for it.
    void begin();

    [[nodiscard]] Verdict verdict() const;
    [[nodiscard]] std::string words(const content::Catalogue& catalogue) const;

private:
    std::shared_ptr<const content::puzzles::Puzzle> puzzle_;
    const content::workshop::Supplies& supplies_;
    std::int64_t ways_;
    int ticks_ = 0;
    std::optional<content::puzzles::RuleMaker> maker_;
    std::optional<headless::Solver> solver_;
    std::string fault_;
};

}  // namespace screens
