#pragma once

#include <cstdint>

namespace platform {

/// Keeps one of SDL's subsystems up, if it will start at all.
class Subsystem {
public:
    explicit Subsystem(std::uint32_t flags);
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem();

    [[nodiscard]] bool started() const { return started_; }

private:
    std::uint32_t flags_;
    bool started_;
};

}  // namespace platform
