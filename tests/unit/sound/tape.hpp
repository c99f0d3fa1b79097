#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <thread>
#include <vector>

namespace sound_test {

[[nodiscard]] std::filesystem::path built_in(const std::filesystem::path& relative);

/// A new empty folder, which goes when this does.
struct ScratchFolder {
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() { std::filesystem::remove_all(path); }

    std::filesystem::path path;
};

struct Recording {
    std::vector<float> left;
    std::vector<float> right;

    [[nodiscard]] float peak() const;
};

/// Takes the place of the speakers for mixers that are made after it. SDL's disk driver writes into a small
/// pipe, so the mixer's time passes only as the test records, however busy the machine is.
class Tape {
public:
    Tape();
    Tape(const Tape&) = delete;
    Tape& operator=(const Tape&) = delete;
    ~Tape();

    void record(Recording& recording, double seconds) const;
    [[nodiscard]] Recording record(double seconds) const;

    /// Throws the sound away for as long as the result lives. A mixer can only close meanwhile.
    [[nodiscard]] std::jthread run_free() const;

    [[nodiscard]] bool has_sound_waiting(int milliseconds) const;

private:
    ScratchFolder folder_;
    int pipe_ = -1;
};

/// The place where a recording is most like some take of an effect.
struct Match {
    double likeness = 0;  ///< Normalised correlation: 1 if nothing else was sounding.
    double left_gain = 0;
    double right_gain = 0;
    int take = 0;
};

[[nodiscard]] Match find_sound(const Recording& recording, const std::string& name);

[[nodiscard]] double rms_of(std::span<const float> samples);

}  // namespace sound_test
