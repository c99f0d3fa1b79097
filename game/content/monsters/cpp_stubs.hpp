#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/monsters/cpp_names.hpp"
#include "game/content/monsters/cpp_notes.hpp"

namespace content::monsters {

/// A function that a chart's text names.
struct CppStub {
    enum class Role : std::uint8_t { sense, named_sense, number, duration, action, coroutine };

    Role role = Role::sense;
    CppNote note;
    std::string formula;  ///< What a named sense returns.
    std::string name;
    std::vector<int> places;  ///< Where a sense is asked, in `fsm::Listing::conditions`.
};

/// The functions that a chart's text names, each once.
class CppStubs {
public:
    /// Finds it, if it is there already. The reference lasts until the next call.
    CppStub& add(CppStub::Role role, const CppNote& note, const std::string& formula = {});

    /// A name for a type in their scope. Its capital keeps it apart from the variables of `main`.
    [[nodiscard]] std::string claim_type(std::string_view words);

    [[nodiscard]] int count(CppStub::Role role) const;

    /// One line for each, such as `bool has_target(const Actor&);`.
    [[nodiscard]] std::vector<std::string> declarations() const;

    /// With their comments, under headings. A sense answers from the array `draws` of the actor, whose
    /// numbers run from 0 to 99.
    [[nodiscard]] std::string definitions(const fsm::Listing& chart) const;

private:
    std::vector<CppStub> all_;  ///< Each comes after those that it calls.
    /// The text round the chart uses these names.
    CppScope scope_{"Actor", "Chart",        "State", "Tag",    "actor", "chart", "draw_again",
                    "fsm",   "is_walk_over", "main",  "report", "roll",  "std"};
};

}  // namespace content::monsters
