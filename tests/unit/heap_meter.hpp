#pragma once

#include <cstddef>

/// Counts what this thread asks of `operator new` from now on. Linking `heap_meter` replaces that operator.
class HeapMeter {
public:
    HeapMeter();

    [[nodiscard]] std::size_t bytes() const;

private:
    std::size_t before_;
};
