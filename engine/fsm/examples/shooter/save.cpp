#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <istream>
#include <limits>
#include <optional>
#include <ostream>
#include <string>
#include <utility>

#include "game.hpp"

// A saved game is a list of numbers: the world's, and the bytes of each machine's snapshot.
namespace shooter {
namespace {

/// Names each part once, for saving and for loading.
void each_part(auto& game, auto& archive, auto&... lost) {
    const auto moving = [&](auto& thing) {
        archive.values(thing.at.x, thing.at.y, thing.velocity.x, thing.velocity.y);
    };
    const auto foe = [&](auto& one) {
        moving(one.body);
        archive.values(one.body.health);
        archive.machine(one.mind);
    };
    auto& world = game.arena.world;
    moving(world.hero);
    archive.values(world.hero.health, world.random, world.shots_fired, world.score);
    archive.list(world.shots, [&](auto& shot) {
        moving(shot);
        archive.values(shot.hostile, shot.charms);
    });
    archive.list(world.blasts,
                 [&](auto& blast) { archive.values(blast.at.x, blast.at.y, blast.size, blast.age); });
    archive.list(game.arena.turrets, foe);
    archive.list(game.arena.drones, foe);
    archive.list(game.arena.queens, [&](auto& queen) {
        foe(queen);  // Her snapshot holds her edits.
        archive.values(queen.charmed_ticks);
    });
    for (auto& gnat : game.arena.swarm.gnats) {
        moving(gnat);
        archive.values(gnat.pull);
    }
    archive.machine(game.arena.swarm.minds);
    archive.time(game.arena.since_tick);
    archive.machine(game.arena.hero);
    archive.machine(game.waves, lost...);  // Their text may have been edited since.
}

struct Writer {
    std::ostream& file;

    void values(const auto&... value) { ((file << value << ' '), ...); }

    void time(fsm::Duration saved) { values(saved.count()); }

    void list(const auto& items, auto each) {
        values(items.size());
        for (const auto& item : items) each(item);
    }

    void machine(const auto& saved) {
        list(saved.snapshot(), [&](int byte) { values(byte); });
    }
};

struct Reader {
    std::istream& file;

    void values(auto&... value) { ((file >> std::ws >> value), ...); }

    void time(fsm::Duration& loaded) {
        fsm::Duration::rep count = 0;
        values(count);
        loaded = fsm::Duration{count} % tick_length;
    }

    void list(auto& items, auto each) {
        std::size_t count = 0;
        values(count);
        for (items.clear(); file && items.size() < count;) each(items.emplace_back());
    }

    /// With no list for what is lost, it takes nothing less than an exact fit.
    void machine(auto& loaded, auto&... lost) {
        fsm::Snapshot bytes;
        list(bytes, [&](std::uint8_t& byte) {
            int number = 0;
            values(number);
            byte = static_cast<std::uint8_t>(number);
        });
        if (loaded.restore(bytes, lost...) != fsm::Restored::yes) file.setstate(std::ios::failbit);
    }
};

}  // namespace

void Game::save(std::ostream& file) const {
    Writer writer{file << std::setprecision(std::numeric_limits<float>::max_digits10)};
    each_part(*this, writer);
    file << '\n';
}

std::optional<fsm::Losses> Game::load(std::istream& file) {
    Game loaded = *this;
    Reader reader{file};
    fsm::Losses lost;
    each_part(loaded, reader, lost);
    if (file.fail()) return std::nullopt;
    *this = std::move(loaded);
    return lost;
}

std::string notice_of(const std::optional<fsm::Losses>& loaded) {
    if (!loaded) return "Not loaded: the save is missing, damaged, or of another version.";
    std::string notice = loaded->empty() ? "Loaded." : "Loaded, but waves.txt has changed.";
    for (const auto& [kind, name] : *loaded) {
        if (kind == fsm::Loss::Kind::state) notice += " The wave " + name + " is lost.";
        if (kind == fsm::Loss::Kind::timer) notice += " A timer of " + name + " is lost.";
        if (kind == fsm::Loss::Kind::enter) notice += " The wave " + name + " goes on without its start.";
    }
    return notice;
}

}  // namespace shooter
