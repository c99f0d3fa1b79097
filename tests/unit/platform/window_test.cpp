#include <gmock/gmock.h>

#include "engine/platform/fixed_step.hpp"
#include "engine/platform/mixer.hpp"
#include "tests/unit/platform/virtual_pad.hpp"

namespace platform {
namespace {

using Seconds = std::chrono::duration<double>;

TEST(FixedStepTest, TheSpeedIsTheSameAtAnyRefreshRate) {
    for (const int rate : {30, 60, 144, 240}) {
        for (const int ticks_per_second : {60, 30}) {
            FixedStep step;
            int ticks = 0;
            for (int frame = 0; frame < rate * 60; ++frame) {
                ticks += step.advance(Seconds{1.0 / rate}, ticks_per_second);
                ASSERT_TRUE(step.blend() >= 0 && step.blend() <= 1);
            }
            EXPECT_NEAR(ticks + step.blend(), ticks_per_second * 60, 0.001) << rate;
        }
    }
}

TEST(FixedStepTest, AStallIsNotCaughtUp) {
    for (const double stall : {0.5, 1e9}) {
        FixedStep step;
        EXPECT_EQ(step.advance(Seconds{stall}, 60), FixedStep::most_ticks_at_once);
        EXPECT_EQ(step.advance(Seconds{0.02}, 60), 1);
    }
}

TEST(FitTest, TheCanvasIsCentredAtAWholeScale) {
    const auto fit = [](int width, int height) { return whole_number_fit({640, 360}, {width, height}); };
    EXPECT_EQ(fit(1280, 720), (gfx::Rect{0, 0, 1280, 720}));
    EXPECT_EQ(fit(1366, 768), (gfx::Rect{43, 24, 1280, 720}));
    EXPECT_EQ(fit(3440, 1440), (gfx::Rect{440, 0, 2560, 1440}));
    EXPECT_EQ(fit(1280, 719), (gfx::Rect{320, 179, 640, 360}));
    EXPECT_EQ(fit(600, 0), (gfx::Rect{-20, -180, 640, 360}));
}

class WindowTest : public testing::Test {
protected:
    /// The events of that kind since the last call.
    template <class Kind>
    std::vector<Kind> take() {
        std::vector<Kind> events;
        // SDL ends each batch with an empty answer, and the first may only be the end of the last one.
        for (int batch = 0; batch < 2; ++batch) {
            while (const std::optional<Event> event = window->next_event()) {
                if (const auto* wanted = std::get_if<Kind>(&*event)) events.push_back(*wanted);
            }
        }
        return events;
    }

    std::unique_ptr<VirtualPad> plug_in() {
        auto pad = std::make_unique<VirtualPad>();
        take<PadEvent>();
        return pad;
    }

    std::unique_ptr<Window> window = unseen_window();
};

TEST_F(WindowTest, DrawsAgainAfterTheRenderDeviceIsLost) {
    window->present(gfx::Image{64, 36, gfx::rgb(0x112233)});
    take<Happening>();
    SDL_Event lost{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&lost);
    EXPECT_THAT(take<Happening>(), testing::ElementsAre(Happening::needs_redraw));

    window->present(gfx::Image{64, 36, gfx::rgb(0x445566)});
    const SDL_Surface* shown = SDL_GetWindowSurface(SDL_GetWindowFromID(1));
    ASSERT_NE(shown, nullptr);
    EXPECT_EQ(
        static_cast<const Uint32*>(shown->pixels)[shown->h / 2 * shown->pitch / 4 + shown->w / 2] & 0xffffffU,
        0x445566);
}

TEST_F(WindowTest, OutlivesAMixer) {
    { const Mixer mixer{Mixer::Output::nowhere}; }
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO | SDL_INIT_VIDEO), SDL_INIT_VIDEO);
}

TEST_F(WindowTest, AControllerWorksEachTimeItIsPluggedIn) {
    for (int time = 0; time < 2; ++time) {
        auto pad = plug_in();
        pad->set(SDL_CONTROLLER_BUTTON_X, true);
        EXPECT_THAT(take<PadEvent>(), testing::ElementsAre(testing::FieldsAre(PadButton::west, true)));
        pad.reset();
        EXPECT_THAT(take<Happening>(), testing::ElementsAre(Happening::pad_unplugged));
    }
}

TEST_F(WindowTest, ATriggerHeldHalfwayDoesNotChatter) {
    const auto pad = plug_in();
    std::vector<bool> edges;
    for (const float position : {-1.0F, 0.1F, 0.3F, 0.1F, 0.3F, -0.2F, -0.9F}) {
        pad->move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, position);
        for (const PadEvent event : take<PadEvent>()) edges.push_back(event.down);
    }
    EXPECT_THAT(edges, testing::ElementsAre(true, false));
}

TEST_F(WindowTest, ASecondControllerNeitherDrownsNorJamsTheFirstsStick) {
    const auto first = plug_in();
    const auto second = plug_in();
    first->move(SDL_CONTROLLER_AXIS_LEFTX, 1);
    EXPECT_EQ(take<StickEvent>().back().tilt, glm::vec2(1, 0));

    second->move(SDL_CONTROLLER_AXIS_LEFTX, 0.1F);
    second->set(SDL_CONTROLLER_BUTTON_A, true);
    EXPECT_THAT(take<StickEvent>(), testing::IsEmpty());
    first->move(SDL_CONTROLLER_AXIS_LEFTX, 0);
    EXPECT_THAT(take<StickEvent>(), testing::ElementsAre(testing::FieldsAre(glm::vec2{})));

    window->gamepads().rumble(1, 100);
    EXPECT_EQ(first->rumble, 0);
    EXPECT_EQ(second->rumble, UINT16_MAX);
}

}  // namespace
}  // namespace platform
