#include "tests/unit/heap_meter.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

// Every form that pairs with these deletes is replaced, or AddressSanitizer would report a mismatch.
// NOLINTBEGIN(cppcoreguidelines-no-malloc)

namespace {

std::size_t& bytes_ever_asked() {
    thread_local std::size_t bytes = 0;
    return bytes;
}

void* metered_block(std::size_t size, std::size_t alignment = alignof(std::max_align_t)) {
    bytes_ever_asked() += size;
    void* block = nullptr;
    if (posix_memalign(&block, std::max(alignment, sizeof(void*)), size) != 0) std::abort();
    return block;
}

}  // namespace

HeapMeter::HeapMeter() : before_{bytes_ever_asked()} {}

std::size_t HeapMeter::bytes() const { return bytes_ever_asked() - before_; }

void* operator new(std::size_t size) { return metered_block(size); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return metered_block(size); }
void* operator new(std::size_t size, std::align_val_t alignment) {
    return metered_block(size, static_cast<std::size_t>(alignment));
}

// Never inlined, or GCC would warn that `free` is given what `new` returned.
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { operator delete(block); }
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    operator delete(block);
}

// NOLINTEND(cppcoreguidelines-no-malloc)
