#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "engine/platform/sound_bus.hpp"

namespace platform {

/// Any WAV file, as mono at `sample_rate`. Needs no device. Throws `formats::InputError`.
[[nodiscard]] std::vector<std::int16_t> read_wav(const std::filesystem::path& file);

/// A piece of music, which is streamed from its file.
struct Track {
    std::filesystem::path file;  ///< Empty for silence.
    bool loops = true;
};

/// The sound device. Where there is none, everything works and nothing is heard. Keep one at a time.
class Mixer {
public:
    /// `nowhere` decodes as `speakers` does, on any machine, and throws the sound away.
    enum class Output : std::uint8_t { speakers, nowhere };

    explicit Mixer(Output output = Output::speakers);
    ~Mixer();

    void play(const Voice& voice);

    /// Fades out what is playing. `update` then starts this. Throws `formats::InputError`.
    void play(const Track& track);

    /// Call it every frame.
    void update();

    /// Throws `formats::InputError` if the file is missing or, where there is a device, is not music.
    void check(const Track& track) const;

    void set_gains(float music, float effects);

    /// Closes the device, so that its thread stops. Afterwards the music goes on from where it was.
    void suspend(bool suspended);

    /// If the device has gone, or there never was one, tries to open it. Call it about once a second.
    void reconnect();

private:
    class Device;

    std::string driver_;
    std::unique_ptr<Device> device_;
    std::chrono::steady_clock::time_point next_try_;
    bool suspended_ = false;
    Track track_;
    double resume_seconds_ = 0;
    float music_gain_ = 1;
    float effects_gain_ = 1;

    void open();
    void close();
};

}  // namespace platform
