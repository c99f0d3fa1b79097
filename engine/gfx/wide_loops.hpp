#pragma once

#include <climits>  // Says which C library this is.
#include <cstdint>
#include <cstring>

/// Marks a function whose loops run over many pixels. It is compiled for AVX-512, for AVX2 and for neither,
/// and each processor gets the widest version that it can run. All give the same pixels.
#if !defined(__x86_64__) || !defined(__GLIBC__) || defined(__clang__)
#define GFX_WIDE_LOOPS
#elif __GNUC__ >= 12
#define GFX_WIDE_LOOPS [[gnu::target_clones("arch=x86-64-v4", "avx2", "default")]]
#else
#define GFX_WIDE_LOOPS [[gnu::target_clones("avx2", "default")]]
#endif

// Such loops take each pixel as one word, or the compiler would take it apart into its bytes.
namespace gfx {

template <class Word = std::uint32_t>
[[gnu::always_inline]] inline Word load_word(const void* from) {
    Word word = 0;
    std::memcpy(&word, from, sizeof word);
    return word;
}

[[gnu::always_inline]] inline void store_word(void* to, auto word) { std::memcpy(to, &word, sizeof word); }

}  // namespace gfx
