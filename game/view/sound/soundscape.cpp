#include "game/view/sound/soundscape.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "engine/formats/input_error.hpp"
#include "game/content/floors_file.hpp"
#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/dungeon/lair.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/world/world.hpp"
#include "game/view/sound/event_sounds.hpp"

namespace view {
namespace {

constexpr float hearing_metres = 16;
constexpr float full_gain_metres = 3;
constexpr float full_pan_metres = 6;
constexpr float widest_pan = 0.75F;  // Sound in one ear alone is tiring on headphones.
constexpr float stride_metres = 1.25F;
constexpr float ducked_music_gain = 0.35F;

// However many monsters one swing kills, a sound plays once on each side and then has a cooldown.
constexpr int sound_cooldown_ticks = 4;
constexpr std::size_t most_sounds_a_tick = 8;
constexpr std::size_t most_requests = 64;

platform::Track track_of(Music piece, const AssetFinder& find) {
    if (piece == music::none) return {};
    return {find(fmt::format("sounds/music/{}.ogg", piece)),
            piece != music::victory && piece != music::defeat};
}

void check_music(const platform::Mixer& mixer, const AssetFinder& find) {
    for (const Music piece : {music::title, music::boss, music::victory, music::defeat})
        mixer.check(track_of(piece, find));
    for (const sim::Floor& floor : content::read_floors(find(content::floors_file)))
        mixer.check(track_of(floor.music, find));
}

bool can_play(const platform::Mixer& mixer, const platform::Track& track) {
    try {
        mixer.check(track);
        return true;
    } catch (const formats::InputError&) {
        return false;
    }
}

/// An urgent sound loses less, because an arrow from across the room hurts as much as one from close by.
float gain_at(float metres, platform::Priority priority) {
    const float far = std::max(0.0F, metres - full_gain_metres) / (hearing_metres - full_gain_metres);
    return priority == platform::Priority::urgent ? 1 - far / 2 : (1 - far) * (1 - far);
}

}  // namespace

Soundscape::Soundscape(AssetFinder find) : find_{std::move(find)} { requests_.reserve(most_requests); }

void Soundscape::load() {
    if (is_loaded()) return;
    SoundBank bank{find_};
    auto mixer = std::make_unique<platform::Mixer>();
    check_music(*mixer, find_);
    bank_ = std::move(bank);
    mixer_ = std::move(mixer);
    apply_volumes();
    mixer_->suspend(suspended_);
    if (music_ != music::none) mixer_->play(track_of(music_, find_));
}

void Soundscape::update() {
    if (is_loaded()) mixer_->update();
}

void Soundscape::suspend(bool suspended) {
    suspended_ = suspended;
    if (is_loaded()) mixer_->suspend(suspended);
}

void Soundscape::reconnect() {
    if (is_loaded()) mixer_->reconnect();
}

void Soundscape::hear(const sim::World& world) {
    ++ticks_heard_;
    for (const sim::Event& event : world.events()) {
        const auto [name, priority, everywhere, borrowed, layer] = sound_of(event, world);
        const bool borrows = borrowed && bank_.find(name) == bank_.find({name.front()});
        // A geyser is heard where it bursts, not from whoever called it up.
        const bool has_area = event.area() != nullptr && !event.is<sim::event::Tell>();
        const sim::Vec place = has_area ? event.area()->origin : event.at;
        const sim::Vec offset = everywhere ? sim::Vec{} : place - world.hero().position;
        request(borrows ? *borrowed : name, priority, offset);
        if (layer) request(*layer, priority, offset);
    }
    hear_footsteps(world);
    play_requests();
}

void Soundscape::hear_footsteps(const sim::World& world) {
    const sim::Hero& hero = world.hero();
    if (!hero.is_in(sim::HeroState::move)) {
        metres_to_step_ = stride_metres / 4;
        return;
    }
    metres_to_step_ -= glm::distance(hero.position, hero.last_position);
    if (metres_to_step_ > 0) return;
    metres_to_step_ += stride_metres;
    request({"step"}, platform::Priority::ambient, {});
}

void Soundscape::request(const SoundName& name, platform::Priority priority, sim::Vec offset) {
    if (glm::length(offset) >= hearing_metres) return;
    const Request wanted{bank_.find(name), priority, offset};
    if (wanted.sound == nullptr || wanted.sound->cooldown_ends_at.at(wanted.side()) > ticks_heard_) return;

    const auto duplicate = std::ranges::find_if(requests_, [&](const Request& other) {
        return other.sound == wanted.sound && other.side() == wanted.side();
    });
    if (duplicate == requests_.end()) {
        if (requests_.size() < most_requests) requests_.push_back(wanted);
    } else if (wanted.rank() > duplicate->rank()) {
        *duplicate = wanted;
    }
}

void Soundscape::play_requests() {
    std::ranges::sort(requests_, std::greater{}, &Request::rank);
    requests_.resize(std::min(requests_.size(), most_sounds_a_tick));
    for (const Request& heard : requests_) {
        // A tell that is meant for someone else must not start the cooldown of one meant for the hero.
        if (heard.priority != platform::Priority::ambient)
            heard.sound->cooldown_ends_at.at(heard.side()) = ticks_heard_ + sound_cooldown_ticks;
        mixer_->play({heard.sound->next_variant(random_), gain_at(glm::length(heard.offset), heard.priority),
                      std::clamp(heard.offset.x / full_pan_metres, -1.0F, 1.0F) * widest_pan,
                      heard.priority});
    }
    requests_.clear();
}

void Soundscape::play(MenuSound which) {
    if (Sound* sound = bank_.find({"cue", fsm::name_of(which)})) mixer_->play({sound->next_variant(random_)});
}

void Soundscape::play(Music piece) {
    if (std::exchange(music_, piece) != piece && is_loaded()) mixer_->play(track_of(piece, find_));
}

void Soundscape::accompany(const sim::World& world) {
    const Music piece = music_for(world);
    const sim::Monster* boss = sim::lair::master_of(world.encounter().room());
    if (piece != music::boss || boss == nullptr || !is_loaded()) return play(piece);
    if (last_boss_ != boss->kind()) {
        last_boss_ = boss->kind();
        last_boss_has_music_ = can_play(*mixer_, track_of(boss->kind(), find_));
    }
    play(last_boss_has_music_ ? boss->kind() : piece);
}

void Soundscape::set_volumes(float music, float effects) {
    music_volume_ = std::clamp(music, 0.0F, 1.0F);
    effects_volume_ = std::clamp(effects, 0.0F, 1.0F);
    apply_volumes();
}

void Soundscape::duck_music(bool ducked) {
    ducked_ = ducked;
    apply_volumes();
}

void Soundscape::apply_volumes() {
    if (!is_loaded()) return;
    // Squared, so that equal steps of a slider are nearer to equal steps of loudness.
    mixer_->set_gains(music_volume_ * music_volume_ * (ducked_ ? ducked_music_gain : 1),
                      effects_volume_ * effects_volume_);
}

Music Soundscape::music_for(const sim::World& world) {
    if (!world.hero().alive()) return music::defeat;
    if (world.encounter().is_won()) return music::victory;
    const sim::Monster* boss = sim::lair::master_of(world.encounter().room());
    const bool is_last_room = world.plan().role == sim::RoomRole::boss;
    // A boss dies in silence.
    if (boss != nullptr && !boss->alive() && (is_last_room || boss->ticks_dead < boss->death_ticks()))
        return music::none;
    if (is_last_room || (boss != nullptr && boss->alive())) return music::boss;
    return world.mode().music(world.encounter().room());
}

void check_sounds(const AssetFinder& find) {
    const SoundBank bank{find};
    check_music(platform::Mixer{platform::Mixer::Output::nowhere}, find);
}

}  // namespace view
