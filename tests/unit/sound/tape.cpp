#include "tests/unit/sound/tape.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <stdexcept>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/platform/mixer.hpp"

namespace sound_test {
namespace {

double dot(const float* first, const float* second, std::size_t count) {
    double sum = 0;
    for (std::size_t at = 0; at < count; ++at) sum += first[at] * second[at];
    return sum;
}

/// The changes from sample to sample weigh the treble, which tells sounds apart better than the bass.
std::vector<float> changes_of(const std::vector<float>& samples) {
    std::vector<float> changes(samples.size() - 1);
    for (std::size_t at = 0; at < changes.size(); ++at) changes[at] = samples[at + 1] - samples[at];
    return changes;
}

constexpr std::size_t probe_frames = 768;

std::vector<float> loudest_stretch(const std::filesystem::path& file) {
    std::vector<float> take;
    for (const std::int16_t sample : platform::read_wav(file))
        take.push_back(static_cast<float>(sample) / 32768);
    take = changes_of(take);
    const auto from =
        std::max(take.begin() + probe_frames / 4, std::ranges::max_element(take)) - probe_frames / 4;
    return {from, from + probe_frames};
}

}  // namespace

std::filesystem::path built_in(const std::filesystem::path& relative) {
    return std::filesystem::path{TELLBLADE_SOURCE_DIR} / "assets" / relative;
}

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "tellblade-sound-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error{"cannot make a scratch folder"};
    path = name;
}

float Recording::peak() const {
    float largest = 0;
    for (std::size_t at = 0; at < left.size(); ++at)
        largest = std::max({largest, std::abs(left[at]), std::abs(right[at])});
    return largest;
}

Tape::Tape() {
    const std::string file = folder_.path / "speakers";
    mkfifo(file.c_str(), 0600);
    pipe_ = open(file.c_str(), O_RDWR);
    fcntl(pipe_, F_SETPIPE_SZ, 4096);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
    setenv("SDL_DISKAUDIODELAY", "0", 1);
}

Tape::~Tape() { close(pipe_); }

bool Tape::has_sound_waiting(int milliseconds) const {
    pollfd waiting{pipe_, POLLIN, 0};
    return poll(&waiting, 1, milliseconds) > 0;
}

void Tape::record(Recording& recording, double seconds) const {
    std::vector<float> samples(2 * static_cast<std::size_t>(seconds * platform::sample_rate));
    for (auto rest = std::as_writable_bytes(std::span{samples}); !rest.empty();) {
        if (!has_sound_waiting(60'000)) throw std::runtime_error{"the mixer has stopped"};
        rest = rest.subspan(
            static_cast<std::size_t>(std::max<ssize_t>(0, read(pipe_, rest.data(), rest.size()))));
    }
    for (std::size_t at = 0; at < samples.size(); at += 2) {
        recording.left.push_back(samples[at]);
        recording.right.push_back(samples[at + 1]);
    }
}

Recording Tape::record(double seconds) const {
    Recording recording;
    record(recording, seconds);
    return recording;
}

std::jthread Tape::run_free() const {
    return std::jthread{[this](const std::stop_token& stop) {
        std::array<char, 4096> waste{};
        while (has_sound_waiting(5) ? read(pipe_, waste.data(), waste.size()) > 0 : !stop.stop_requested())
            continue;
    }};
}

Match find_sound(const Recording& recording, const std::string& name) {
    const std::vector<float> left = changes_of(recording.left);
    const std::vector<float> right = changes_of(recording.right);
    std::vector<float> both(left.size());
    std::vector<double> energy_before{0};
    for (std::size_t at = 0; at < both.size(); ++at) {
        both[at] = left[at] + right[at];
        energy_before.push_back(energy_before.back() + both[at] * both[at]);
    }

    Match best;
    for (int take = 1;; ++take) {
        const std::filesystem::path file = built_in(fmt::format("sounds/{}.{}.wav", name, take));
        if (take > 1 && !std::filesystem::exists(file)) return best;
        const std::vector<float> probe = loudest_stretch(file);
        const double own = dot(probe.data(), probe.data(), probe_frames);
        for (std::size_t at = 0; at + probe_frames <= both.size(); ++at) {
            const double energy = energy_before[at + probe_frames] - energy_before[at];
            if (energy < own / 50) continue;
            const double likeness = dot(&both[at], probe.data(), probe_frames) / std::sqrt(energy * own);
            if (likeness <= best.likeness) continue;
            best = {likeness, dot(&left[at], probe.data(), probe_frames) / own,
                    dot(&right[at], probe.data(), probe_frames) / own, take};
        }
    }
}

double rms_of(std::span<const float> samples) {
    return std::sqrt(dot(samples.data(), samples.data(), samples.size()) /
                     static_cast<double>(samples.size()));
}

}  // namespace sound_test
