#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include <fsm/duration.hpp>
#include <fsm/names.hpp>

// The bytes of a snapshot. Each number is written seven bits to a byte, the lowest first, whatever the
// platform. A checksum comes last. The code for snapshots is all templates, so that a program that saves
// nothing compiles none of it.

namespace fsm::detail {

inline constexpr std::size_t checksum_size = 8;

template <class Bytes>
struct ByteWriter {
    Bytes bytes;

    void put(auto... number) { (put_one(static_cast<std::uint64_t>(number)), ...); }

    /// Letters or bytes, after their count.
    void put_text(const auto& text) {
        put(text.size());
        for (const auto letter : text) bytes.push_back(static_cast<std::uint8_t>(letter));
    }

    void put_one(std::uint64_t number) {
        for (; number >= 0x80; number >>= 7) bytes.push_back(static_cast<std::uint8_t>(number | 0x80));
        bytes.push_back(static_cast<std::uint8_t>(number));
    }
};

/// Gives 0 for whatever is missing or out of range, and remembers that it was.
template <class Bytes>
struct ByteReader {
    Bytes rest;
    bool failed = false;

    template <class Number = std::uint64_t>
    Number get(Number most = ~std::uint64_t{0}) {
        std::uint64_t number = 0;
        for (int shift = 0; shift < 64 && !rest.empty(); shift += 7) {
            const std::uint8_t byte = rest.front();
            rest = rest.subspan(1);
            number |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte >= 0x80) continue;
            if (number <= static_cast<std::uint64_t>(most)) return static_cast<Number>(number);
            break;
        }
        failed = true;
        return 0;
    }

    /// Of things that take at least a byte each.
    std::size_t get_count() {
        const std::uint64_t count = get();
        failed = failed || count > rest.size();
        return failed ? 0 : static_cast<std::size_t>(count);
    }

    Bytes get_bytes() {
        const std::size_t count = get_count();
        const Bytes bytes = rest.first(count);
        rest = rest.subspan(count);
        return bytes;
    }

    std::string get_text() {
        const Bytes bytes = get_bytes();
        return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    }

    Duration get_duration() { return Duration{get(max_duration.count())}; }

    [[nodiscard]] bool has_read_all() const { return !failed && rest.empty(); }
};

void append_checksum(auto& bytes) {
    const std::uint64_t hash = hash_of(bytes);
    for (std::size_t byte = 0; byte < checksum_size; ++byte)
        bytes.push_back(static_cast<std::uint8_t>(hash >> (8 * byte)));
}

/// For what comes before the checksum. It has failed already if that is wrong.
template <class Bytes>
ByteReader<Bytes> open_checked(Bytes bytes) {
    if (bytes.size() < checksum_size) return {{}, true};
    const Bytes body = bytes.first(bytes.size() - checksum_size);
    std::uint64_t stated = 0;
    for (std::size_t byte = 0; byte < checksum_size; ++byte)
        stated |= std::uint64_t{bytes[body.size() + byte]} << (8 * byte);
    return stated == hash_of(body) ? ByteReader<Bytes>{body} : ByteReader<Bytes>{{}, true};
}

}  // namespace fsm::detail
