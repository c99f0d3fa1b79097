#pragma once

#include <functional>
#include <string>

#include "game/content/catalogue.hpp"
#include "game/content/workshop/condition.hpp"
#include "game/content/workshop/mistakes.hpp"
#include "game/view/picture/art.hpp"

namespace view::workshop {

/// What the Workshop calls the parts of one kind. All must outlive it.
class KindWords {
public:
    KindWords(const Art& art, const content::workshop::Kind& kind) : art_{art}, kind_{kind} {}

    /// `fsm::none` is any state.
    [[nodiscard]] std::string state(int place) const;
    /// Whether a player has chosen that state's name. Any other goes with its action.
    [[nodiscard]] bool has_own_name(int place) const;
    /// A clip of the sheet of actions.
    [[nodiscard]] std::string picture(int place) const;

    /// `to` is the state that its row leads to, or `fsm::none`.
    [[nodiscard]] std::string term(const content::workshop::Term& term, int to) const;
    [[nodiscard]] double number_of(const content::workshop::Term& term, int to) const;
    [[nodiscard]] std::string condition(const content::workshop::Condition& condition, int to) const;
    /// All that must be so for that row to be taken.
    [[nodiscard]] std::string cause(int row) const;

    /// The mistake must be in this kind, or in none.
    [[nodiscard]] std::string mistake(const content::workshop::Mistake& mistake) const;

private:
    const Art& art_;
    const content::Catalogue& catalogue_ = art_.catalogue;
    const content::workshop::Kind& kind_;
};

/// For a target or a sense's topic as a file has it.
[[nodiscard]] std::string whom_words(const content::Catalogue& catalogue, const std::string& whom);
/// Each name once, with how often it is listed.
[[nodiscard]] std::string list_words(const content::workshop::Words& names,
                                     const std::function<std::string(const std::string&)>& words_for);
[[nodiscard]] std::string kinds_words(const content::Catalogue& catalogue,
                                      const content::workshop::Words& kinds);
/// For what a row's `on` holds.
[[nodiscard]] std::string event_words(const content::Catalogue& catalogue, std::string_view on);

}  // namespace view::workshop
