#include "engine/platform/mixer.hpp"

#include <atomic>
#include <chrono>
#include <cmath>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include <SDL_mixer.h>
#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/platform/host.hpp"
#include "engine/platform/sdl.hpp"
#include "engine/platform/subsystem.hpp"

namespace platform {
namespace {

constexpr std::size_t longest_wav_seconds = 60;

using MusicStream = Owned<Mix_Music, Mix_FreeMusic>;

MusicStream open_music(const std::filesystem::path& file) {
    if (file.empty()) return nullptr;
    MusicStream music{Mix_LoadMUS(file.string().c_str())};
    if (!music) throw formats::InputError{file, fmt::format("cannot be read as music: {}", Mix_GetError())};
    return music;
}

}  // namespace

std::vector<std::int16_t> read_wav(const std::filesystem::path& file) {
    const auto fault = [&] {
        return formats::InputError{file, fmt::format("cannot be read as a WAV file: {}", SDL_GetError())};
    };
    const std::string bytes = formats::read_file(file);
    if (bytes.empty()) throw formats::InputError{file, "the file is empty"};

    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict");
    SDL_AudioSpec spec{};
    Uint8* data = nullptr;
    Uint32 size = 0;
    SDL_RWops* source = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    if (SDL_LoadWAV_RW(source, 1, &spec, &data, &size) == nullptr) throw fault();
    const Owned<Uint8, SDL_FreeWAV> owner{data};
    const std::size_t frames = size / (SDL_AUDIO_BITSIZE(spec.format) / 8U * spec.channels);
    if (frames > longest_wav_seconds * static_cast<std::size_t>(spec.freq)) {
        throw formats::InputError{file, fmt::format("a sound lasts at most {} seconds", longest_wav_seconds)};
    }

    const Owned<SDL_AudioStream, SDL_FreeAudioStream> stream{
        SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_S16SYS, 1, sample_rate)};
    if (!stream || SDL_AudioStreamPut(stream.get(), data, static_cast<int>(size)) != 0) throw fault();
    SDL_AudioStreamFlush(stream.get());
    const int available = SDL_AudioStreamAvailable(stream.get());
    std::vector<std::int16_t> samples(static_cast<std::size_t>(available) / sizeof(std::int16_t));
    SDL_AudioStreamGet(stream.get(), samples.data(), available);
    return samples;
}

/// An open device, which SDL feeds on its audio thread. No SDL_mixer call is made while `mutex_` is held,
/// because the audio thread takes SDL_mixer's lock first and that one second.
class Mixer::Device {
public:
    /// Null if there is no device. With no `driver`, SDL takes the first that works.
    static std::unique_ptr<Device> open(const std::string& driver) {
        if (!driver.empty()) SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver.c_str(), SDL_HINT_OVERRIDE);
        auto audio = std::make_unique<Subsystem>(SDL_INIT_AUDIO);
        if (!driver.empty()) SDL_ResetHint(SDL_HINT_AUDIODRIVER);
        if (!audio->started()) return nullptr;
        // Opening a device that is not there makes ALSA fill the terminal with complaints.
        if (SDL_GetNumAudioDevices(0) == 0 ||
            Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, host::traits().sound_buffer_frames, nullptr,
                                0) != 0) {
            return nullptr;
        }
        return std::make_unique<Device>(std::move(audio));
    }

    explicit Device(std::unique_ptr<Subsystem> audio) : audio_{std::move(audio)} {
        Mix_SetPostMix(add_effects, this);
        SDL_AddEventWatch(note_loss, this);
    }

    ~Device() {
        SDL_DelEventWatch(note_loss, this);
        Mix_SetPostMix(nullptr, nullptr);
        Mix_HaltMusic();  // Or freeing it would wait for the end of a fade.
        next_.reset();
        music_.reset();
        Mix_CloseAudio();
        Mix_Quit();
    }

    /// It was unplugged, or its server has stopped.
    [[nodiscard]] bool is_lost() const { return lost_; }

    void play(const Voice& voice) {
        const std::scoped_lock lock{mutex_};
        bus_.play(voice);
    }

    void set_gains(float music, float effects) {
        const std::scoped_lock lock{mutex_};
        bus_.music_gain = music;
        bus_.effects_gain = effects;
    }

    /// SDL_mixer plays one piece at a time, so the next one waits in `next_` while the current one fades out.
    void change_music(MusicStream music, bool loops, double from_seconds) {
        constexpr int fade_out_milliseconds = 350;
        if (!next_) Mix_FadeOutMusic(fade_out_milliseconds);
        next_.emplace(NextMusic{std::move(music), loops, from_seconds});
        start_next_music();
    }

    void start_next_music() {
        if (!next_ || Mix_PlayingMusic() != 0) return;
        music_ = std::move(next_->music);
        {
            const std::scoped_lock lock{mutex_};
            bus_.skip_glide();
        }
        const int fade_in_milliseconds = next_->from_seconds > 0 ? 200 : 0;
        if (music_)
            Mix_FadeInMusicPos(music_.get(), next_->loops ? -1 : 1, fade_in_milliseconds,
                               next_->from_seconds);
        next_.reset();
    }

    /// In seconds, within the piece that was last asked for.
    [[nodiscard]] double music_position() const {
        if (next_ || !music_) return 0;
        return std::fmod(Mix_GetMusicPosition(music_.get()), Mix_MusicDuration(music_.get()));
    }

private:
    struct NextMusic {
        MusicStream music;
        bool loops;
        double from_seconds;
    };

    static int note_loss(void* device, SDL_Event* event) {
        // An output that is not open, and so is not this one, has the number 0.
        if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0 &&
            event->adevice.which != 0)
            static_cast<Device*>(device)->lost_ = true;
        return 0;
    }

    static void add_effects(void* device, Uint8* stream, int bytes) {
        auto& self = *static_cast<Device*>(device);
        const std::scoped_lock lock{self.mutex_};
        self.bus_.mix({reinterpret_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)});
    }

    std::unique_ptr<Subsystem> audio_;
    std::atomic<bool> lost_ = false;
    std::mutex mutex_;
    SoundBus bus_;
    MusicStream music_;
    std::optional<NextMusic> next_;
};

Mixer::Mixer(Output output) : driver_{output == Output::nowhere ? "dummy" : ""} { open(); }

Mixer::~Mixer() = default;

void Mixer::open() {
    device_ = Device::open(driver_);
    // Once a driver has worked, no other is tried. While a sound server is away, it would take the card.
    if (device_) driver_ = SDL_GetCurrentAudioDriver();
    set_gains(music_gain_, effects_gain_);
    if (!device_ || !track_.loops) return;
    try {
        device_->change_music(open_music(track_.file), true, resume_seconds_);
    } catch (const formats::InputError&) {
        track_ = {};  // Its file has been removed. The effects still play.
    }
}

void Mixer::close() {
    if (device_) resume_seconds_ = device_->music_position();
    device_.reset();
}

void Mixer::reconnect() {
    if (device_ && device_->is_lost()) close();
    const auto began = std::chrono::steady_clock::now();
    if (device_ || suspended_ || began < next_try_) return;
    open();
    // Opening blocks the game. So the longer a failure takes, the later the next try is.
    constexpr int wait_per_time_spent = 100;
    if (!device_) next_try_ = began + (std::chrono::steady_clock::now() - began) * wait_per_time_spent;
}

void Mixer::update() {
    if (device_) device_->start_next_music();
}

void Mixer::play(const Voice& voice) {
    if (device_) device_->play(voice);
}

void Mixer::play(const Track& track) {
    if (device_) device_->change_music(open_music(track.file), track.loops, 0);
    track_ = track;
    resume_seconds_ = 0;
}

void Mixer::check(const Track& track) const {
    if (!std::filesystem::is_regular_file(track.file)) throw formats::InputError{track.file, "no such file"};
    if (device_) open_music(track.file);
}

void Mixer::set_gains(float music, float effects) {
    music_gain_ = music;
    effects_gain_ = effects;
    if (device_) device_->set_gains(music, effects);
}

void Mixer::suspend(bool suspended) {
    if (std::exchange(suspended_, suspended) != suspended) suspended ? close() : open();
}

}  // namespace platform
