#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <fsm/names.hpp>

#include "tests/fuzz/readers.hpp"

/// The target is the one that the working folder is named for.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const auto& names = fsm::names<fuzz::Target>;
    static const std::filesystem::path folder = std::filesystem::current_path();
    static const auto target = std::ranges::find(names, folder.filename().string()) - names.begin();
    static fuzz::Readers readers{folder};
    readers.feed(static_cast<fuzz::Target>(target), {reinterpret_cast<const char*>(bytes), size});
    return 0;
}
