#pragma once

#include <cstddef>

namespace sound_test {

/// How often this thread has called `new`.
[[nodiscard]] std::size_t& allocations_so_far();

}  // namespace sound_test
