#include "engine/platform/sound_bus.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace platform {
namespace {

constexpr float per_frame(float seconds) { return 1 / (seconds * sample_rate); }

constexpr float ordinary_limit = 0.7F;
constexpr float ordinary_limit_when_urgent = 0.3F;
constexpr float music_share_when_urgent = 0.6F;

float step_toward(float value, float target, float step) {
    return std::clamp(target, value - step, value + step);
}

}  // namespace

void SoundBus::play(const Voice& voice) {
    // A free channel if there is one, or else that of the lowest sound which is nearest its end.
    const auto worth = [](const Channel& channel) {
        return std::tuple{!channel.rest.empty(), channel.priority, channel.rest.size()};
    };
    Channel& channel = *std::ranges::min_element(channels_, {}, worth);
    if (!channel.rest.empty() && channel.priority > voice.priority) return;

    // Equal power wherever it is panned, with the file's own level in each ear at the centre.
    const float angle = (std::clamp(voice.pan, -1.0F, 1.0F) + 1) * std::numbers::pi_v<float> / 4;
    const float scale = voice.gain * std::numbers::sqrt2_v<float> / 32768;
    channel = {voice.samples, scale * std::cos(angle), scale * std::sin(angle), voice.priority};
}

void SoundBus::Limiter::apply(float& left, float& right, float limit) {
    gain = std::min(1.0F, gain + per_frame(0.4F));
    const float peak = std::max(std::abs(left), std::abs(right));
    if (peak * gain > limit) gain = limit / peak;
    left *= gain;
    right *= gain;
}

void SoundBus::mix(std::span<float> stream) {
    while (!stream.empty()) {
        const std::size_t size = std::min(stream.size(), block_frames * 2);
        mix_block(stream.first(size));
        stream = stream.subspan(size);
    }
}

void SoundBus::mix_block(std::span<float> stream) {
    Block ordinary{};
    Block urgent{};
    bool any_urgent = false;
    for (Channel& channel : channels_) {
        const std::size_t frames = std::min(channel.rest.size(), stream.size() / 2);
        const bool is_urgent = frames > 0 && channel.priority == Priority::urgent && effects_gain > 0;
        any_urgent = any_urgent || is_urgent;
        Block& sum = is_urgent ? urgent : ordinary;
        for (std::size_t frame = 0; frame < frames; ++frame) {
            sum[frame * 2] += channel.rest[frame] * channel.left;
            sum[frame * 2 + 1] += channel.rest[frame] * channel.right;
        }
        channel.rest = channel.rest.subspan(frames);
    }

    for (std::size_t at = 0; at + 1 < stream.size(); at += 2) {
        urgency_ = step_toward(urgency_, any_urgent ? 1 : 0, per_frame(any_urgent ? 0.02F : 0.4F));
        music_level_ = step_toward(music_level_, music_gain, per_frame(glide_seconds));
        ordinary_limiter_.apply(ordinary[at], ordinary[at + 1],
                                std::lerp(ordinary_limit, ordinary_limit_when_urgent, urgency_));
        const float music = music_level_ * std::lerp(1.0F, music_share_when_urgent, urgency_);
        for (const std::size_t ear : {at, at + 1}) {
            stream[ear] = stream[ear] * music + (ordinary[ear] + urgent[ear]) * effects_gain;
        }
        last_limiter_.apply(stream[at], stream[at + 1], ceiling);
    }
}

}  // namespace platform
