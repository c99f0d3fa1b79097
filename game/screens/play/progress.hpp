#pragma once

#include "game/screens/play/new_run.hpp"
#include "game/screens/play/play.hpp"

namespace screens {

/// The state of a game in the tick that decided it. What happens while the hero falls does not count.
struct Outcome {
    sim::Tally tally;
    Eligibility eligibility;
    bool is_record = false;
};

/// What the summary says of a game.
struct Story {
    std::string heading;
    std::string words;
    std::vector<std::pair<std::string, std::string>> figures;  ///< Names and values: how far the hero got.
};

/// What a mode saves and records of one game, and what the menus say about it. This base class is for a
/// single room, and saves only what the player discovers. The other modes are in mode_progress.cpp.
class Progress {
public:
    /// The play must outlive it.
    Progress(const Services& its_services, const Play& its_play) : services{its_services}, play{its_play} {}
    virtual ~Progress() = default;

    void after_new_tick();

    /// Saves everything up to this tick, as when the player pauses or leaves.
    void save_now();

    /// Call before and after each update of the game.
    virtual void before_update(bool /*is_seeking*/) {}
    virtual void after_update() {}

    /// Whether Continue would come back to this very tick.
    [[nodiscard]] virtual bool is_saved() const { return false; }
    /// Tells the player what leaving an undecided game would cost. Empty for nothing.
    [[nodiscard]] virtual std::string about_leaving() const { return {}; }
    /// `cause` says what killed the hero, if that is known.
    [[nodiscard]] virtual Story story(const std::string& cause) const;
    /// Whether a win leads to the ending's scenes.
    [[nodiscard]] virtual bool has_ending() const { return false; }
    /// The game that Try again starts. Throws `formats::InputError`.
    [[nodiscard]] virtual NewGame again(std::uint64_t fresh_seed) const;

    [[nodiscard]] int ticks_since_result() const { return ticks_since_result_; }

    /// Of the latest result.
    [[nodiscard]] const Outcome& outcome() const { return outcome_; }

protected:
    /// After each new tick of an undecided game, except a room's first.
    virtual void keep_up() {}
    /// Saves a live, undecided game.
    virtual void save() {}
    /// Records a decided game. True if it set a record.
    virtual bool save_result() { return false; }

    [[nodiscard]] const content::Catalogue& catalogue() const { return play.art().catalogue; }

    const Services& services;
    const Play& play;
    Profile& profile = services.profile;

private:
    void note_discoveries(const sim::World& world);

    Discoveries found_;
    int ticks_since_result_ = 0;
    Outcome outcome_;
};

/// The one for the play's mode. If the game continues a saved run, that must be in play already.
[[nodiscard]] std::unique_ptr<Progress> progress_for(const Services& services, const Play& play);

}  // namespace screens
