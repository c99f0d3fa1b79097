#include "picture.hpp"

#include <cmath>
#include <cstddef>
#include <numbers>
#include <string>

#include <imgui.h>

namespace shooter {
namespace {

constexpr ImU32 night = IM_COL32(13, 14, 34, 255);
constexpr ImU32 dusk = IM_COL32(92, 48, 98, 255);
constexpr ImU32 steel = IM_COL32(58, 60, 96, 255);
constexpr ImU32 pale = IM_COL32(236, 240, 255, 255);
constexpr ImU32 cyan = IM_COL32(96, 226, 240, 255);
constexpr ImU32 amber = IM_COL32(255, 190, 90, 255);
constexpr ImU32 pink = IM_COL32(255, 96, 140, 255);
constexpr ImU32 lime = IM_COL32(190, 240, 120, 255);
constexpr ImU32 violet = IM_COL32(214, 150, 255, 255);
constexpr float ground = floor_level + body_radius;

ImU32 faded(ImU32 color, float share) {
    return (color & ~IM_COL32_A_MASK) | static_cast<ImU32>(255 * share) << IM_COL32_A_SHIFT;
}

ImVec2 point(Vec at) { return {at.x, at.y}; }

Vec turned(float turns) {
    return {std::cos(turns * 2 * std::numbers::pi_v<float>), std::sin(turns * 2 * std::numbers::pi_v<float>)};
}

void draw_block(ImDrawList& canvas, Vec middle, Vec half, ImU32 color, float rounding = 3) {
    canvas.AddRectFilled(point(middle - half), point(middle + half), color, rounding);
}

void draw_backdrop(ImDrawList& canvas) {
    canvas.AddRectFilledMultiColor({0, 0}, {arena_width, ground}, night, night, dusk, dusk);
    World scenery;  // For its dice, which roll the same in every frame.
    const auto up_to = [&](int most) { return static_cast<float>(scenery.roll(most)); };
    for (int star = 0; star < 70; ++star)
        draw_block(canvas, {up_to(560), up_to(480)}, {1, 1}, faded(pale, 0.1F + up_to(40) / 100), 0);
    for (const float haze : {0.3F, 0.65F}) {
        for (int tower = 0; tower < 14; ++tower) {
            const float left = static_cast<float>(tower) * 44 - haze * 60;
            const float top = ground - (40 + up_to(130)) * (1.4F - haze);
            canvas.AddRectFilled({left, top}, {left + 41, ground}, faded(night, haze));
            draw_block(canvas, {left + 8 + up_to(24), top + 12}, {2, 2}, faded(amber, haze / 2), 0);
        }
    }
    canvas.AddRectFilled({0, 77}, {arena_width, 80}, steel);
    canvas.AddRectFilled({0, ground}, {arena_width, ImGui::GetIO().DisplaySize.y}, night);
    canvas.AddRectFilled({0, ground}, {arena_width, ground + 2}, faded(cyan, 0.6F));
}

void draw_hero(ImDrawList& canvas, const Arena& arena) {
    using enum hero::State;
    const auto& mind = arena.hero;
    const Vec at = arena.world.hero.at;
    if (mind.is_in(down)) return draw_block(canvas, {at.x, ground - 5}, {16, 5}, steel);
    const float stride = mind.is_in(airborne) ? 0 : std::sin(at.x / 9) * 2;
    if (mind.is_in(rising))
        canvas.AddTriangleFilled({at.x - 5, at.y + 10}, {at.x + 5, at.y + 10}, {at.x, at.y + 34}, amber);
    draw_block(canvas, at + Vec{-8, 11 + stride}, {4, 5}, pale, 2);
    draw_block(canvas, at + Vec{8, 11 - stride}, {4, 5}, pale, 2);
    draw_block(canvas, at + Vec{0, -18}, {3, 9}, mind.is_in(cooling) ? pink : pale, 1);
    draw_block(canvas, at + Vec{0, -2}, {14, 11}, mind.is_in(stunned) ? amber : cyan, 7);
    draw_block(canvas, at + Vec{arena.world.controls.run * 3, -3}, {8, 3}, night);
    if (mind.is_in(shielded)) canvas.AddCircle(point(at), 30, faded(cyan, 0.7F), 0, 2);
    for (int star = 0; mind.is_in(stunned) && star < 3; ++star) {
        const Vec round = turned(static_cast<float>(ImGui::GetTime()) * 2 + static_cast<float>(star) / 3);
        canvas.AddCircleFilled({at.x + round.x * 20, at.y - 30 + round.y * 5}, 3, amber);
    }
}

/// Both enemies have one eye, which warns of the attack that they share.
void draw_eye(ImDrawList& canvas, const auto& foe, Vec hero) {
    const Vec at = foe.body.at;
    const bool aims = foe.mind.is_in(Burst::State::aim);
    if (aims) canvas.AddLine(point(at), point(hero), faded(pink, 0.35F));
    canvas.AddCircleFilled(point(at), 8, night);
    canvas.AddCircleFilled(point(at + (hero - at).with_length(3)), aims ? 5 : 3.5F, aims ? pink : pale);
}

void draw_foes(ImDrawList& canvas, const Arena& arena) {
    const Vec hero = arena.world.hero.at;
    for (const auto& turret : arena.turrets) {
        const Vec at = turret.body.at;
        canvas.AddLine(point(at), point(at + (hero - at).with_length(27)), pale, 6);
        draw_block(canvas, at + Vec{0, -15}, {22, 5}, steel);
        draw_block(canvas, at, {17, 13}, amber, 8);
        draw_eye(canvas, turret, hero);
    }
    for (const auto& drone : arena.drones) {
        const Vec at = drone.body.at;
        const bool rams = drone.mind.is_in(drone::State::ram);
        for (int spike = 0; !drone.mind.is_barred(drone::State::ram) && spike < 8; ++spike) {
            const float turns = static_cast<float>(spike) / 8 + (at.x + at.y) / (rams ? 150 : 600);
            canvas.AddTriangleFilled(point(at + turned(turns - 0.05F) * 13), point(at + turned(turns) * 23),
                                     point(at + turned(turns + 0.05F) * 13), pale);
        }
        canvas.AddCircleFilled(point(at), 15, rams ? pink : IM_COL32(176, 130, 255, 255));
        draw_eye(canvas, drone, hero);
    }
}

void draw_swarm(ImDrawList& canvas, const Arena& arena) {
    using enum gnat::State;
    const float beat = std::sin(static_cast<float>(ImGui::GetTime()) * 40);
    for (std::size_t index = 0; index < arena.swarm.gnats.size(); ++index) {
        if (!arena.swarm.minds.has(index)) continue;
        const Vec at = arena.swarm.gnats[index].at;
        const gnat::State state = arena.swarm.minds[index].current();
        if (state != asleep) draw_block(canvas, at + Vec{0, -2}, {4, 1}, faded(pale, 0.45F), 0);
        if (state == diving) draw_block(canvas, at + Vec{0, -9}, {1, 7}, faded(pink, 0.4F), 0);
        draw_block(canvas, at, {2, 2},
                   state == swarming ? lime
                   : state == asleep ? faded(violet, 0.7F)
                                     : pink,
                   0);
    }
    for (const auto& [body, mind, charmed_ticks] : arena.queens) {
        const Vec at = body.at;
        const ImU32 coat = mind.view().state_name() == "rouse" ? pink : mind.edits().empty() ? lime : violet;
        for (const float side : {-1.0F, 1.0F}) {
            canvas.AddTriangleFilled(point(at), point(at + Vec{side * 46, beat * 4 - 22}),
                                     point(at + Vec{side * 40, beat * 4 + 4}), faded(pale, 0.45F));
        }
        for (const float x : {-10.0F, 0.0F, 10.0F})
            canvas.AddTriangleFilled({at.x + x - 5, at.y - 18}, {at.x + x, at.y - 33},
                                     {at.x + x + 5, at.y - 18}, amber);
        canvas.AddCircleFilled(point(at), 22, coat);
        for (const float x : {-8.0F, 8.0F})
            draw_block(canvas, at + Vec{x, -3}, {4, mind.edits().empty() ? 5.0F : 1.0F}, night);
        if (charmed_ticks > 0)
            draw_block(canvas, at + Vec{0, 32}, {static_cast<float>(charmed_ticks) / 10, 2}, violet, 0);
    }
}

void draw_shots(ImDrawList& canvas, const World& world) {
    for (const auto& [at, velocity, hostile, charms] : world.shots) {
        canvas.AddLine(point(at - velocity * 0.03F), point(at), faded(hostile ? pink : cyan, 0.5F), 4);
        canvas.AddCircleFilled(point(at), hostile ? 5 : 3, hostile ? pink : pale);
        if (charms) canvas.AddCircle(point(at), 9, violet, 0, 3);
    }
    for (const auto& [at, size, age] : world.blasts) {
        const float reach = size * std::sqrt(age);
        canvas.AddCircleFilled(point(at), reach * 0.6F, faded(pale, (1 - age) * 0.4F));
        for (int spark = 0; spark < 9; ++spark) {
            const Vec way = turned(static_cast<float>(spark) / 9 + at.x);
            canvas.AddLine(point(at + way * reach * 0.7F), point(at + way * reach), faded(amber, 1 - age), 2);
        }
    }
}

}  // namespace

void draw(const Arena& arena, const std::string& notice) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.PushClipRect({0, 0}, {arena_width, ImGui::GetIO().DisplaySize.y});
    draw_backdrop(canvas);
    draw_swarm(canvas, arena);
    draw_foes(canvas, arena);
    draw_hero(canvas, arena);
    draw_shots(canvas, arena.world);

    for (int heart = 0; heart < hero_health; ++heart)
        draw_block(canvas, {28 + static_cast<float>(heart) * 26, 30}, {10, 6},
                   heart < arena.world.hero.health ? cyan : steel);
    const std::string score = std::to_string(arena.world.score);
    canvas.AddText(nullptr, 26, {arena_width - 18 - ImGui::CalcTextSize(score.c_str()).x * 2, 16}, pale,
                   score.c_str());
    canvas.AddText({18, ground + 10}, faded(pale, 0.6F),
                   "Arrows run  Up jumps  Down charms  Space fires  P pauses  F5 saves  F9 loads");
    canvas.AddText(nullptr, 0, {18, ground + 29}, amber, notice.c_str(), nullptr, arena_width - 36);
    canvas.PopClipRect();
}

}  // namespace shooter
