#include <algorithm>
#include <cmath>
#include <numbers>

#include "game/sim/scene/scene.hpp"
#include "game/view/picture/room/shapes.hpp"
#include "game/view/picture/room/whose.hpp"

namespace view {

void draw_thread(const Frame& frame, Pixels from, Pixels to, float slack, const colors::Ramp& ramp) {
    const Pixels way = sim::unit_or(to - from, {1, 0});
    const float length = glm::distance(from, to);
    const int joints = std::clamp(static_cast<int>(length / 5), 1, 200);
    const auto joint_at = [&](int joint) {
        const float part = share_of(joint, joints);
        const float wave = std::sin(part * length / 11 - static_cast<float>(frame.now % 6283) * 0.4F);
        return frame.at_pixels(from + way * length * part +
                               sim::sideways(way) * slack * wave *
                                   std::sin(part * std::numbers::pi_v<float>));
    };
    for (int joint = 0; joint < joints; ++joint)
        gfx::line(frame.canvas, joint_at(joint), joint_at(joint + 1), unlit(ramp[3], 200), 3);
    for (int joint = 0; joint < joints; ++joint) {
        // Beads of light run along it, to show which way it works.
        const bool is_bead = (joint + 800 - frame.now / 2 % 8) % 8 < 2;
        gfx::line(frame.canvas, joint_at(joint), joint_at(joint + 1), glow(ramp.at(is_bead ? 0 : 1)),
                  is_bead ? 2 : 1);
    }
    const gfx::Point eye = frame.at_pixels(to - way * 12.0F);
    const gfx::Point tip = frame.at_pixels(to + way * 4.0F);
    gfx::line(frame.canvas, eye, tip, unlit(colors::ink), 3);
    gfx::line(frame.canvas, eye, tip, glow(colors::white));
    gfx::ring(frame.canvas, eye, Pixels{2.6F}, 1, unlit(colors::white));
}

void draw_mending(const Frame& frame, const sim::Fighter& monster) {
    constexpr int lingering_ticks = 16;
    constexpr float throw_ticks = 8;
    const std::optional<sim::ActorId> thread_to = monster.signs().thread_to;
    const sim::Area* warning = monster.warning();
    if (!thread_to || (warning == nullptr && monster.pose.elapsed > lingering_ticks)) return;
    const sim::Actor* patient = monster.scene().find(*thread_to);
    if (patient == nullptr && warning == nullptr) return;

    // It is thrown slack, and is drawn tight as the warning runs out.
    const auto elapsed = static_cast<float>(monster.pose.elapsed);
    const float thrown = warning != nullptr ? std::min(1.0F, (elapsed + 1) / throw_ticks) : 1;
    const float slack = std::min(7.0F, static_cast<float>(monster.warning_left()) / 5);
    const Pixels from = Pixels{frame.feet(monster) + frame.corner} + monster.aim * 9.0F - Pixels{0, 22};
    const Pixels to = patient != nullptr ? Pixels{frame.feet(*patient) + frame.corner} - Pixels{0, 16}
                                         : warning->origin * pixels_per_metre;
    draw_thread(frame, from, from + (to - from) * thrown, slack,
                whose_is(monster) == Whose::threat ? colors::life : colors_of(whose_is(monster)));
}

}  // namespace view
