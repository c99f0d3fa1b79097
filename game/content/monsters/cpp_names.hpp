#pragma once

#include <initializer_list>
#include <set>
#include <string>
#include <string_view>

namespace content::monsters {

/// Gives out the identifiers of one C++ scope.
class CppScope {
public:
    CppScope(std::initializer_list<std::string> taken = {}) : taken_{taken} {}

    /// A new one each time, and never a keyword or a macro. `near(hero, 2)` gives `near_hero_2` and then
    /// `near_hero_2_v2`, and `errno` gives `errno_`.
    [[nodiscard]] std::string claim(std::string_view words);

private:
    std::set<std::string> taken_;
};

/// The text without the letters that could end a comment or a string early, or that compilers warn of there.
[[nodiscard]] std::string harmless_in_cpp(std::string_view text);

}  // namespace content::monsters
