#include "game/content/monsters/cpp_names.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace content::monsters {
namespace {

constexpr std::string_view cpp_keywords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t"
    " char8_t class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue contract_assert decltype default delete do double dynamic_cast else enum"
    " explicit export extern false float for friend goto if import inline int long module mutable"
    " namespace new noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires return short signed sizeof static static_assert static_cast struct"
    " switch template this thread_local throw true try typedef typeid typename typeof typeof_unqual"
    " union unsigned using virtual void volatile wchar_t while xor xor_eq ";

/// Those in small letters that the C standard, the GNU C library or a compiler may define.
constexpr std::string_view cpp_macros =
    " alloca assert be16toh be32toh be64toh errno htobe16 htobe32 htobe64 htole16 htole32 htole64 i386"
    " issubnormal le16toh le32toh le64toh linux math_errhandling offsetof pthread_cleanup_pop"
    " pthread_cleanup_pop_restore_np pthread_cleanup_push pthread_cleanup_push_defer_np sched_priority"
    " setjmp stderr stdin stdout strdupa strndupa unix va_arg va_copy va_end va_start ";

bool is_small_letter(char letter) { return letter >= 'a' && letter <= 'z'; }
bool is_numeral(char letter) { return letter >= '0' && letter <= '9'; }

bool is_reserved_in_cpp(const std::string& name) {
    const std::string word = ' ' + name + ' ';
    const bool looks_like_a_macro = std::ranges::none_of(name, is_small_letter);
    return looks_like_a_macro || cpp_keywords.find(word) != std::string_view::npos ||
           cpp_macros.find(word) != std::string_view::npos;
}

/// It never has two underscores together, since C++ reserves such names.
std::string identifier_for(std::string_view words) {
    std::string name;
    for (const char letter : words) {
        const bool is_plain =
            is_small_letter(letter) || is_numeral(letter) || (letter >= 'A' && letter <= 'Z');
        if (is_plain || (!name.empty() && name.back() != '_')) name += is_plain ? letter : '_';
    }
    if (name.ends_with('_')) name.pop_back();
    if (name.empty()) return "unnamed";
    return is_numeral(name.front()) ? "number_" + name : name;
}

}  // namespace

std::string CppScope::claim(std::string_view words) {
    const std::string stem = identifier_for(words);
    std::string name = is_reserved_in_cpp(stem) ? stem + '_' : stem;
    // The v keeps `within_1_v2` from being read as `within(1.2)`.
    for (int version = 2; !taken_.insert(name).second; ++version) name = fmt::format("{}_v{}", stem, version);
    return name;
}

std::string harmless_in_cpp(std::string_view text) {
    const auto is_harmful = [](char letter) {
        return letter < ' ' || letter > '~' || letter == '\\' || letter == '"' || letter == '?';
    };
    std::string harmless{text};
    std::ranges::replace_if(harmless, is_harmful, '_');
    return harmless;
}

}  // namespace content::monsters
