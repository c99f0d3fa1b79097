#include "tests/unit/sound/allocations.hpp"

#include <cstdlib>
#include <new>

std::size_t& sound_test::allocations_so_far() {
    thread_local std::size_t count = 0;
    return count;
}

// NOLINTBEGIN(cppcoreguidelines-no-malloc): this is what `new` is made of.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++sound_test::allocations_so_far();
    return std::malloc(size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
// NOLINTEND(cppcoreguidelines-no-malloc)
