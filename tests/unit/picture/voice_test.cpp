#include "game/view/picture/hud/voice.hpp"

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "game/headless/session.hpp"
#include "game/sim/monsters/monster.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

using testing::ElementsAre;

/// The lines of a room in which the boss, if there is one, loses a hundredth of its health each second.
std::vector<std::string> lines_in(const std::string& room, std::vector<std::string> visited, int ticks) {
    const content::Catalogue catalogue{game_assets()};
    headless::Session session{
        dungeon_rules(),
        {.mode = sim::Mode::dungeon,
         .room = room,
         .visited = std::move(visited),
         .settings = {{"hero.health", 100'000}, {"warden.minions", 0}, {"warden.rally.minions", 0}}}};
    std::vector<std::string> lines;
    for (int tick = 1; tick <= ticks; ++tick) {
        for (const sim::Monster* monster : session.world().monsters()) {
            if (monster->basics.boss && monster->alive() && tick % sim::ticks_per_second == 0)
                session.apply(headless::Hurt{monster->name, monster->max_health / 100 + 1});
        }
        session.tick();
        for (std::string& line : view::lines_called_for(session.world(), catalogue))
            lines.push_back(std::move(line));
    }
    return lines;
}

TEST(Voice, AFloorHasALineInItsFirstRoomOnly) {
    EXPECT_THAT(lines_in("", {}, 5), ElementsAre("voice.floor.1"));
    EXPECT_THAT(lines_in("crypt/moat.tmx", {"teaching.tmx"}, 5), testing::IsEmpty());
    EXPECT_THAT(lines_in("vault/grinder.tmx", {"teaching.tmx", "shade.tmx"}, 5),
                ElementsAre("voice.floor.2"));
    EXPECT_THAT(lines_in("vault/grinder.tmx", {"shade.tmx", "vault/treasury.tmx"}, 5), testing::IsEmpty());
}

TEST(Voice, EachBossSpeaksAtItsEntranceItsPhasesAndItsDeath) {
    constexpr int until_it_is_dead = 6050;
    EXPECT_THAT(
        lines_in("shade.tmx", {"crypt/moat.tmx"}, until_it_is_dead),
        ElementsAre("voice.shade.entrance", "voice.shade.phase2", "voice.shade.phase3", "voice.shade.death"));
    EXPECT_THAT(lines_in("warden.tmx", {"vault/treasury.tmx"}, until_it_is_dead),
                ElementsAre("voice.warden.entrance", "voice.warden.phase2", "voice.warden.phase3",
                            "voice.warden.phase4", "voice.warden.death"));
}

}  // namespace
}  // namespace test
