#include "game/view/picture/hud/action_badge.hpp"

#include <map>

#include <gmock/gmock.h>

#include "game/sim/monsters/files/words.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/game_files.hpp"

namespace test {
namespace {

using view::BadgeRing;
using view::BadgeSize;

class Badges : public testing::Test {
protected:
    static constexpr gfx::Point middle{24, 24};

    /// The share of a badge's square in which two pictures differ clearly, in grey.
    static double unlikeness(const gfx::Image& one, const gfx::Image& other, BadgeSize size) {
        int count = 0;
        for (std::size_t pixel = 0; pixel < one.pixels().size(); ++pixel) {
            if (std::abs(gfx::brightness_of(one.pixels()[pixel]) -
                         gfx::brightness_of(other.pixels()[pixel])) > 40)
                ++count;
        }
        return count / (4.0 * view::badge_radius(size) * view::badge_radius(size));
    }

    [[nodiscard]] gfx::Image picture_of(sim::Move move, view::BadgeStyle style) const {
        gfx::Image canvas{middle.x * 2, middle.y * 2};
        view::draw_badge({canvas, art, preferences}, move, middle, style);
        return canvas;
    }

    const view::Art art{game_assets()};
    const view::Preferences preferences;
};

TEST_F(Badges, EveryVerbHasAPicture) {
    for (const auto verbs : {sim::files::movement_verbs(), sim::files::attack_verbs()}) {
        for (const sim::files::Verb& verb : verbs)
            EXPECT_TRUE(art.actions.layout().tags.contains(verb.name)) << verb.name;
    }
}

TEST_F(Badges, OnlyAStateThatDoesNothingIsShownAsleep) {
    for (const sim::Species* kind : test::fighting_kinds()) {
        for (int state = 0; state < kind->chart->state_count(); ++state) {
            if (view::action_clip(art, *kind, state) == "still") {
                EXPECT_EQ(kind->chart->state(state).name, "idle") << kind->name;
            }
        }
    }
}

TEST_F(Badges, NoTwoAttacksLookAlikeEvenSmallAndInGrey) {
    for (const BadgeSize size : {BadgeSize::full, BadgeSize::small}) {
        std::map<std::string_view, gfx::Image> seen;
        for (const sim::Move move : sim::all_moves(roster())) {
            const gfx::Image picture = picture_of(move, {.size = size});
            for (const auto& [name, other] : seen)
                EXPECT_GT(unlikeness(picture, other, size), 0.08) << move.name() << " and " << name;
            seen.emplace(move.name(), picture);
        }
    }
}

TEST_F(Badges, RingsDifferInGreyAndKeepWithinTheirBounds) {
    for (const BadgeSize size : {BadgeSize::full, BadgeSize::small}) {
        std::vector<gfx::Image> seen;
        for (std::size_t ring = 0; ring < fsm::names<BadgeRing>.size(); ++ring) {
            gfx::Image picture{middle.x * 2, middle.y * 2};
            view::draw_empty_badge({picture, art, preferences}, middle, {static_cast<BadgeRing>(ring), size});
            for (const gfx::Image& other : seen) EXPECT_GT(unlikeness(picture, other, size), 0.04) << ring;
            seen.push_back(picture);

            const gfx::Image blank{picture.width(), picture.height()};
            gfx::copy(picture, blank, view::badge_bounds(middle, size),
                      view::badge_bounds(middle, size).corner());
            EXPECT_TRUE(picture == blank) << ring;
        }
    }
}

TEST_F(Badges, AModdersStateHasItsVerbsPictureOrThatOfTheKindItIsLike) {
    const Scratch mod;
    mod.write("monsters/ooze.toml", "like = \"slime\"\n");
    mod.write("monsters/toad.toml", R"(
sprite = "slime"
rows = [{ from = "hop", to = "attack", when = "can_attack" }, { from = "attack", to = "hop", on = "done" }]
states.hop = { do = "flee" }
states.attack = { attack = "lane" }
)");
    const auto rules = content::load_rules(content::Assets{TELLBLADE_TEST_ASSETS, mod / ""}, {});
    const auto clip_of = [&](std::string_view kind, std::string_view state) {
        const sim::Species& species = *rules->roster.find(kind);
        return view::action_clip(art, species, species.chart->find(state));
    };
    EXPECT_EQ(clip_of("toad", "attack"), "lane");
    EXPECT_EQ(clip_of("toad", "hop"), "flee");
    EXPECT_EQ(clip_of("toad", "dead"), "dead");
    EXPECT_EQ(clip_of("ooze", "wind_up"), "slime/attack");
}

}  // namespace
}  // namespace test
