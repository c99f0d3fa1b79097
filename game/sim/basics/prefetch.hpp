#pragma once

#include <cstddef>
#include <vector>

namespace sim {

/// More monsters than this do not fit in the processor's cache.
inline constexpr std::size_t most_in_the_cache = 10'000;

/// Visits the objects that are in the list now; a visit may add more. If there are very many, it asks the
/// memory early for the first `Bytes` of each.
template <std::size_t Bytes = 1, class Object>
void visit_in_order(const std::vector<Object*>& list, const auto& visit) {
    constexpr std::size_t ahead = 16;
    constexpr std::size_t cache_line = 64;
    const std::size_t count = list.size();
    const std::size_t prefetch_until = count > most_in_the_cache ? count - ahead : 0;
    for (std::size_t index = 0; index < count; ++index) {
        if (index < prefetch_until) {
            const auto* later = reinterpret_cast<const char*>(list[index + ahead]);
#pragma GCC unroll 16
            for (std::size_t byte = 0; byte < Bytes; byte += cache_line) __builtin_prefetch(later + byte);
        }
        visit(*list[index]);
    }
}

}  // namespace sim
