#include <cmath>

#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/props/props.hpp"

namespace scenery {

namespace {

/// Whether a point, in half widths across and heights up from the root, is in one of three tongues of fire.
bool burning(float across, float up, float time) {
    struct Tongue {
        float offset, height, width, phase;
    };
    constexpr std::array<Tongue, 3> tongues{
        {{0, 1, 1, 0}, {-0.55F, 0.62F, 0.5F, 0.35F}, {0.6F, 0.72F, 0.45F, 0.7F}}};
    return std::ranges::any_of(tongues, [&](const Tongue& tongue) {
        const float rise = up / (tongue.height * (1 + 0.14F * wave(time + tongue.phase)));
        if (rise <= 0 || rise >= 1) return false;
        const float sway = 0.36F * rise * wave(rise * 0.9F - time + tongue.phase);
        const float girth = wave(0.5F * std::pow(rise * 0.84F + 0.16F, 0.62F));
        return std::abs(across - tongue.offset - sway) < tongue.width * std::pow(girth, 1.2F);
    });
}

Picture flame_frame(const Tones& tones, glm::vec2 size, int frame) {
    const float time = static_cast<float>(frame) / loop_frames;
    const Point root{static_cast<int>(size.x * 1.6F) + 1, static_cast<int>(size.y * 1.6F)};
    Image image = picture({2 * root.x, root.y}, [&](int x, int y) {
        Color color = clear;
        for (int layer = 0; layer < 4; ++layer) {
            const glm::vec2 scale = size * (1 - 0.225F * layer);
            if (burning((x + 0.5F - root.x) / scale.x, (root.y - y) / scale.y, time)) {
                color = gfx::glowing(tones[layer + 1]);
            }
        }
        return color;
    });
    for (int spark = 0; spark < static_cast<int>(size.x / 2); ++spark) {
        const float age = std::fmod(time + spark * 0.37F, 1.0F);
        const float x = root.x + size.x * (1.6F * chance(spark, 5) - 0.8F + 0.4F * wave(age));
        fill(image, {static_cast<int>(x), static_cast<int>(size.y * 0.9F * (1 - age)), 1, age < 0.5F ? 2 : 1},
             gfx::glowing(tones[age < 0.5F ? 3 : 2]));
    }
    return {image, root};
}

/// It hangs on a wall, with its feet where the wall meets the floor.
Clip torch(const Tones& fire) {
    Image bracket(14, 20);
    stencil(bracket, {2, 6}, iron_tones,
            {"..000000..", ".03333220.", ".03222210.", ".03222210.", ".03222210.", ".04222240.", "..022210..",
             "...0110...", "....00...."});
    stencil(bracket, {1, 0}, brass_tones,
            {"040.0440.030", "034444333320", ".0332222210.", "..02211110..", "...032110...", "....0210....",
             "....0210....", "...043320...", "....0210....", "....0210....", "....0210....", ".....00....."});
    return overlaid({with_shadow(bracket, {1, 2}), {7, 32}}, flame(fire, {4.5F, 16}), {0, -31});
}

Picture brazier(const Theme& theme, const Material& fuel) {
    Model model;
    model.lathe({}, {{0, 9}, {2.5F, 9}, {4, 6}}, forge::matte(theme.stone));
    model.part();
    model.lathe({}, {{4, 5}, {7, 2.6F}, {9, 4}, {11, 2.6F}, {15, 4}}, theme.molten ? brass : iron);
    model.part();
    model.lathe({}, {{14, 4}, {17, 8.4F}, {21, 10}, {22, 10}}, [&](Vec p) {
        if (p.z > 21.5F && forge::from_axis(p) < 8) return fuel;
        return p.z > 19.5F ? brass : iron;
    });
    for (int horn = 0; horn < 4; ++horn) {
        const Place side = Place{}.yawed(90 * horn + 20);
        model.limb(side(9, 0, 19), side(12, 0, 26), 1.6F, 0.7F, brass);
    }
    return model.render();
}

/// A wide bowl of fire on a stepped base.
Picture fire_bowl(const Theme& theme) {
    const Material stone = forge::matte(theme.stone);
    Model model;
    model.lathe({}, {{0, 17}, {4, 17}}, stone);
    model.part();
    model.lathe({}, {{4, 13}, {7, 13}, {9, 8}, {13, 8}}, stone);
    model.part();
    model.lathe({}, {{12, 7}, {16, 14}, {22, 17}, {24, 17}}, [&](Vec p) {
        if (p.z > 23.5F && forge::from_axis(p) < 14.5F)
            return coals.flat(chance(p.x / 3 + 9, p.y / 4 + 9) > 0.5F ? 1 : 0);
        return p.z > 21 || forge::stripe(forge::bearing(p), 30, 8) ? brass : iron;
    });
    return model.render();
}

/// Lights each wick, given as the top of its candle.
Clip lit_candles(const Picture& wax, const std::vector<Vec>& wicks) {
    return clip(loop_frames, [&](int frame) {
        Picture result = wax;
        for (int wick = 0; wick < std::ssize(wicks); ++wick) {
            constexpr std::array<std::string_view, 3> tips{".2.", "2..", "..."};
            Image light(3, 5);
            stencil(light, {}, fire_tones, {tips.at((frame + wick * 3) / 2 % 3), ".2.", "232", "242", ".3."});
            for (Color& pixel : light.pixels()) pixel = pixel.a == 0 ? clear : gfx::glowing(pixel);
            const Vec at = forge::seen(wicks[wick]);
            result = overlaid(result, {light, {1, 5}}, {std::floor(at.x), -std::lround(at.y)});
        }
        return result;
    });
}

constexpr Material tallow = forge::matte(forge::palette::bone);

Clip candles(const std::vector<Vec>& wicks) {
    Model model;
    for (const Vec wick : wicks) {
        model.part();
        model.lathe({{wick.x, wick.y, 0}}, {{0, 3.2F}, {1.2F, 1.7F}, {wick.z, 1.6F}}, tallow);
    }
    return lit_candles(model.render(), wicks);
}

Clip candelabrum() {
    const std::vector<Vec> wicks{{-7.5F, 0, 38}, {0.5F, 0, 44}, {8.5F, 0, 38}};
    Model model;
    model.lathe({{0.5F, 0, 0}}, {{0, 6}, {2, 5}, {4, 1.3F}, {14, 1.3F}, {16, 2.6F}, {18, 1.3F}, {36, 1.3F}},
                brass);
    for (const Vec wick : wicks) {
        model.part();
        model.limb({0.5F, 0, 24}, {wick.x, 0, 28}, 1, 1, brass);
        model.lathe({{wick.x, 0, wick.z - 10}}, {{0, 1}, {2, 1}, {3, 2.8F}}, brass);
        model.part();
        model.lathe({{wick.x, 0, wick.z - 7}}, {{0, 1.5F}, {7, 1.5F}}, tallow);
    }
    return lit_candles(model.render(), wicks);
}

}  // namespace

Clip flame(const Tones& tones, glm::vec2 size) {
    return clip(loop_frames, std::bind_front(flame_frame, tones, size));
}

Point raised(float height) { return {0, -std::lround(height * forge::screen_up.z)}; }

void add_fires(PropSet& props, const Theme& theme) {
    props.add("torch", torch(fire_tones), {.lamp = firelight(104, 12, 1.25F)});
    props.add("brazier", overlaid(brazier(theme, coals), flame(fire_tones, {7.5F, 23}), raised(19)),
              {9, firelight(125, 6)});
    props.add("fire_bowl", overlaid(fire_bowl(theme), flame(fire_tones, {12, 36}), raised(19)),
              {16, firelight(160, 8)});
    props.add("candles", candles({{-4.5F, 3, 11}, {2.5F, 4, 7}, {-0.5F, -4, 5}, {7.5F, -2, 3}}),
              {.lamp = firelight(56, 0, 0.75F), .frame_ms = 130});
    props.add("candelabrum", candelabrum(), {5, firelight(88, 4, 1.0F), "prop", 130});
    if (theme.molten) return;
    const Material cold_coals = forge::glowing(forge::palette::gem).flat(1);
    props.add("spirit_brazier",
              overlaid(brazier(theme, cold_coals), flame(spirit_tones, {7.5F, 23}), raised(19)),
              {9, spirit_light(115, 6)});
}

}  // namespace scenery
