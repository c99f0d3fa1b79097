#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/platform/mixer.hpp"
#include "game/sim/basics/geometry.hpp"
#include "game/sim/basics/random.hpp"
#include "game/view/sound/sound_bank.hpp"

namespace sim {
class World;
}

namespace view {

enum class MenuSound {
    menu_move,
    menu_confirm,
    menu_back,
    menu_refuse,
    pause,
    resume,
    pick_up,
    put_down,
    undo,
    solved,
    failed
};
/// The name of a piece in `sounds/music`. Each floor names its own; these are the others.
using Music = std::string_view;

namespace music {
inline constexpr Music none;
inline constexpr Music title = "title";
inline constexpr Music boss = "boss";
inline constexpr Music puzzle = "puzzle";
inline constexpr Music victory = "victory";
inline constexpr Music defeat = "defeat";
}  // namespace music

/// Plays all sound and music. With no audio device it is silent. Keep one at a time.
class Soundscape {
public:
    /// It touches no file and no device, and is silent, until `load`.
    explicit Soundscape(AssetFinder find);

    /// Reads the sounds, opens the device, and starts the music that was last asked for, unless it has done
    /// so. Throws `formats::InputError` if a sound file is missing or broken, and may then be called again.
    void load();
    [[nodiscard]] bool is_loaded() const { return mixer_ != nullptr; }

    /// Call it after each tick: plays the tick's events, and the hero's footsteps.
    void hear(const sim::World& world);

    /// Call it every frame.
    void update();

    void play(MenuSound which);

    /// Fades from the current piece. Asking for the current one does nothing.
    void play(Music piece);

    /// Plays `music_for` it, or the piece named for the room's boss if there is one. Call it after each tick.
    void accompany(const sim::World& world);

    /// Each from 0 to 1.
    void set_volumes(float music, float effects);

    /// For while the game is paused.
    void duck_music(bool ducked);

    /// For while the window is minimised: stops mixing, so that the process sleeps.
    void suspend(bool suspended);

    /// Call it about once a second: brings the sound back after its device or its server has been away.
    void reconnect();

    [[nodiscard]] static Music music_for(const sim::World& world);

private:
    /// A sound that this tick calls for.
    struct Request {
        Sound* sound = nullptr;
        platform::Priority priority{};
        sim::Vec offset{};  ///< From the hero.

        [[nodiscard]] std::size_t side() const { return offset.x < 0 ? 0 : 1; }
        [[nodiscard]] std::pair<platform::Priority, float> rank() const {
            return {priority, -glm::length(offset)};
        }
    };

    void request(const SoundName& name, platform::Priority priority, sim::Vec offset);
    void hear_footsteps(const sim::World& world);
    void play_requests();
    void apply_volumes();

    AssetFinder find_;
    SoundBank bank_;
    std::unique_ptr<platform::Mixer> mixer_;  ///< After the bank, so that it stops before the samples go.
    sim::Random random_{1};
    std::vector<Request> requests_;
    std::int64_t ticks_heard_ = 0;
    float metres_to_step_ = 0;
    std::string music_;
    std::string last_boss_;
    bool last_boss_has_music_ = false;
    float music_volume_ = 1;
    float effects_volume_ = 1;
    bool ducked_ = false;
    bool suspended_ = false;
};

/// Reads every sound file, with no need of a device, and throws `formats::InputError` at the first fault.
/// Call it while there is no `Soundscape`.
void check_sounds(const AssetFinder& find);

}  // namespace view
