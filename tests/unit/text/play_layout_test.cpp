#include <set>
#include <utility>

#include <fmt/format.h>

#include "game/headless/runner.hpp"
#include "game/view/picture/game_view.hpp"
#include "game/view/picture/hud/cards.hpp"
#include "tests/unit/sim/play.hpp"
#include "tests/unit/text/layout_fixture.hpp"

namespace screens {
namespace {

/// A room with cards on offer, which the test may deal as it likes. They show the shipped numbers.
class CardTable {
public:
    CardTable() {
        headless::Runner{script_, session, [] {}}.run();
        const auto shipped = content::load_rules(test::shipped_assets(), {});
        for (const auto& [key, value] : shipped->numbers) session.apply(headless::Set{key, value});
    }

    void deal(std::vector<sim::Card> cards) {
        const_cast<sim::Encounter&>(session.world().encounter()).cards = std::move(cards);
    }

private:
    headless::Script script_ =
        headless::read_script(TELLBLADE_SOURCE_DIR "/tests/frames/scenes/cards.tick", test::roster());

public:
    headless::Session session{content::load_rules(test::game_assets(), script_.start), script_.start};
};

TEST_P(TextLayout, Cards) {
    CardTable table;
    art.prepare_for(table.session.world());
    const auto expect_cards_to_fit = [&](const std::string& name, std::vector<sim::Card> cards) {
        table.deal(std::move(cards));
        expect_to_fit(name, art, [&](gfx::Image& canvas) {
            view::draw_cards({canvas, art, preferences}, table.session.world());
        });
    };
    for (int stacks = 1; stacks <= table.session.world().tuning().dungeon.run.most_stacks; ++stacks) {
        std::vector<sim::Card> cards;
        for (const sim::Enchantment enchantment : sim::all_enchantments()) {
            cards.emplace_back(enchantment);
            if (cards.size() == 3)
                expect_cards_to_fit(fmt::format("cards_{}_{}", stacks, enchantment.name()),
                                    std::exchange(cards, {}));
        }
        if (!cards.empty()) expect_cards_to_fit(fmt::format("cards_{}_last", stacks), cards);
        for (const sim::Enchantment enchantment : sim::all_enchantments()) table.session.apply(enchantment);
    }
    const std::vector<sim::Move> moves = moves_by_width(table.session.world().rules().roster);
    for (const std::string_view name : fsm::names<sim::Trigger>) {
        const auto trigger = static_cast<sim::Trigger>(std::ranges::find(fsm::names<sim::Trigger>, name) -
                                                       fsm::names<sim::Trigger>.begin());
        table.session.apply(headless::GraftMove{trigger, std::string{moves[0].name()}});
        expect_cards_to_fit(fmt::format("graft_{}", name),
                            {sim::GraftCard{trigger, moves[0]}, sim::GraftCard{trigger, moves[1]},
                             sim::GraftCard{trigger, moves[2]}});
    }
}

TEST_P(TextLayout, Hud) {
    const std::string room = widest("room.");
    const std::string line = widest("voice.");
    put_in({{"room.The Threshold", room},
            {"room.The Moat", room},
            {"voice.floor.1", line},
            {"voice.warden.entrance", line}});
    const auto run_from = [](const std::string& map) {
        return sim::RoomStart{.mode = sim::Mode::dungeon, .room = map, .visited = {"teaching.tmx"}};
    };
    const std::vector<std::pair<std::string, sim::RoomStart>> starts{
        {"lesson", {.mode = sim::Mode::dungeon}},
        {"battle", run_from("crypt/moat.tmx")},
        {"shade", run_from("shade.tmx")},
        {"warden", run_from("warden.tmx")},
        {"horde", {.mode = sim::Mode::survival}}};
    for (const auto& [name, start] : starts) {
        headless::Session session{sim::game_mode(start.mode).has_swarm()
                                      ? content::load_rules(test::game_assets(), start)
                                      : test::dungeon_rules(),
                                  start};
        view::GameView picture{art, preferences};
        for (int tick = 1; tick <= 300; ++tick) {
            session.tick();
            picture.follow(session.world());
            if (tick % 60 != 0) continue;
            // What is written in the room scrolls with it, under the HUD and off the screen.
            gfx::Image behind{view::canvas_width, view::canvas_height};
            const view::Frame frame = picture.draw_room(behind, session.world(), 1);
            expect_to_fit(fmt::format("hud_{}_{:03}", name, tick), art, [&](gfx::Image& canvas) {
                picture.draw_hud(frame, session.world());
                canvas = behind;
            });
        }
    }
}

void expect_hud_to_cover_no_words(view::GameView& picture, const view::Art& art, const sim::World& world) {
    gfx::Image canvas{view::canvas_width, view::canvas_height};
    const view::Frame frame = picture.draw_room(canvas, world, 1);
    const auto over = art.layout_log->record([&] { picture.draw_hud(frame, world); });
    for (const auto& words :
         art.layout_log->record([&] { std::ignore = picture.draw_room(canvas, world, 1); })) {
        for (const auto& cover : over)
            EXPECT_TRUE(gfx::overlap(words.area, cover.area).empty()) << cover.text << " on " << words.text;
    }
}

TEST_P(TextLayout, EveryStepOfTheLesson) {
    using enum sim::LessonState;
    headless::Session session{test::dungeon_rules(), {.mode = sim::Mode::dungeon}};
    const sim::World& world = session.world();
    const sim::Lesson& lesson = world.encounter().lesson;
    const auto tap = [&](input::Action action) {
        for (const input::Edge edge : {input::Edge::press, input::Edge::release})
            session.apply(input::Change{action, edge});
    };
    session.apply(input::Change{input::Action::up, input::Edge::press});
    while (world.hero().position.y > 6.9F) session.tick();
    session.apply(input::Change{input::Action::up, input::Edge::release});
    view::GameView picture{art, preferences};
    std::set<sim::LessonState> seen;
    while (lesson.state() != over && world.now() < 4000) {
        const bool walks = lesson.state() == walking || lesson.pens_passed == 2;
        session.apply(input::Change{input::Action::right, walks ? input::Edge::press : input::Edge::release});
        // He lets each offer wait until all of it is shown.
        if (lesson.is_waiting() && lesson.ticks_in_state() == 200) tap(input::Action::sever);
        if ((lesson.state() == throwing || lesson.state() == finishing) && lesson.ticks_in_state() == 9)
            tap(input::Action::skill);
        session.tick();
        picture.follow(world);
        if (world.stop_left() > 0 || lesson.ticks_in_state() != (lesson.is_waiting() ? 199 : 4)) continue;
        seen.insert(lesson.state());
        gfx::Image behind{view::canvas_width, view::canvas_height};
        const view::Frame frame = picture.draw_room(behind, world, 1);
        if (lesson.is_waiting()) expect_hud_to_cover_no_words(picture, art, world);
        expect_to_fit(fmt::format("lesson_{}_{}", lesson.pens_passed, fsm::name_of(lesson.state())), art,
                      [&](gfx::Image& canvas) {
                          picture.draw_hud(frame, world);
                          canvas = behind;
                      });
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({offering_cut, admiring, throwing, offering_trade, finishing}));
}

TEST_P(TextLayout, SignsOfNeighbouringDoors) {
    const gfx::Font& font = preferences.large_text ? art.large_font : art.font;
    const auto width = static_cast<float>(font.width(widest("reward.")));
    for (const sim::RoomPlan& room : test::dungeon_rules()->rooms) {
        std::vector<sim::Vec> doors;
        for (const sim::FixturePlan& fixture : room.fixtures) {
            if (fixture.kind != sim::FixtureKind::door) continue;
            for (const sim::Vec other : doors)
                EXPECT_GT(glm::distance(other, fixture.position) * view::pixels_per_metre, width) << room.id;
            doors.push_back(fixture.position);
        }
    }
}

}  // namespace
}  // namespace screens
