#include <algorithm>
#include <cstdlib>

#include "assets/forge/interface/easel.hpp"
#include "assets/forge/interface/pieces.hpp"
#include "assets/forge/interface/stencil.hpp"

namespace forge {
namespace {

/// The insides of plates, from the shadow under the edge to the brightest ground that text may have.
constexpr Ramp night = shades(0x100c1e, 0x19152d, 0x242043, 0x35315c, 0x4e5482);

/// Each is a top left corner. Its last row and column are the edges that run on from it.
constexpr std::string_view panel_corners = R"(
    kkkkkkk..  ..kkkkkkk  ..kkkkkkk  .kkkkkkkk
    k44433kkk  .k2222222  .k2221111  k44444333
    k42222333  k23555555  k23255555  k43332222
    k42ab2111  k25666666  k22577777  k43255555
    k32bc2555  k25666666  k25766666  k43588888
    k32222366  k25666666  k15766666  k42587777
    kk3153166  k25666666  k15766666  k32587777
    .k3156666  k25666666  k15766666  k32587777
    .k3156666  k25666666  k15766666  k32587777)";

constexpr std::string_view small_corners = R"(
    .kkkk  .kkkk
    k4333  k3333
    k3555  k3555
    k3566  k3555
    k3566  k3555)";

constexpr std::string_view key_cap = R"(
    .kkkkkkkkkk.
    k3444444443k
    k4333333333k
    k4333333333k
    k4333333333k
    k4333333333k
    k4333333333k
    k4333333333k
    k4333333333k
    k2333333332k
    k1111111111k
    .kkkkkkkkkk.)";

/// Mirrors a corner four ways. Metal in the lower half is a tone darker, since the light is above.
gfx::Image nine_slice(const Stencil& corner, int side, const Ramp& metal) {
    Legend legend = legend_of(metal, night);
    legend.insert({{'a', palette::gem[tone::glint]},
                   {'b', palette::gem[tone::base]},
                   {'c', palette::gem[tone::shadow]}});
    const int last = static_cast<int>(corner.size()) - 1;
    Stencil whole(side, std::string(side, '.'));
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const char shade = corner[std::min({y, side - 1 - y, last})][std::min({x, side - 1 - x, last})];
            const bool darker = y >= side - last && (shade == '3' || shade == '4');
            whole[y][x] = darker ? static_cast<char>(shade - 1) : shade;
        }
    }
    return stencilled(whole, legend);
}

gfx::Image portrait_ring() {
    constexpr Spot centre{19, 19};
    Easel easel{38, 38};
    easel.fill(disc(centre, 17), night[0]);
    easel.fill(disc(centre, 14.6) & disc(centre + Spot{0.5, 2}, 14.6), night[2]);
    easel.fill(disc(centre, 14.6) & disc(centre + Spot{1, 9}, 13), night[3]);
    const Figure ring = disc(centre, 17.8) - disc(centre, 15.5);
    easel.fill(ring, palette::gold[tone::shadow]);
    easel.fill(ring & disc(centre - Spot{0.5, 0.8}, 17.7), palette::gold[tone::base]);
    easel.fill(ring & (disc(centre, 18) - disc(centre + Spot{0.8, 1.2}, 17.6)), palette::gold[tone::light]);
    easel.fill((ring & disc({8, 6}, 3)) - disc(centre, 16.6), palette::gold[tone::glint]);
    easel.outline();
    return easel.image();
}

void add_cursor(CornerSheet& sheet) {
    const Stencil arrow = read_stencils(R"(
        kk.....
        k4kk...
        k344k..
        .k344k.
        .k3333k
        .k222k.
        k222k..
        k1kk...
        kk.....)")
                              .front();
    std::vector<gfx::Image> frames;
    for (const int shift : {0, 0, 1, 2, 2, 1}) {
        stamp(frames.emplace_back(9, 9), arrow, {shift, 0}, legend_of(palette::gold));
    }
    sheet.add("cursor", frames, 110);
}

gfx::Image divider() {
    constexpr int width = 121;  // Odd, so that the jewel has a middle.
    constexpr int middle = width / 2;
    gfx::Image image{width, 7};
    for (int x = 0; x < width; ++x) {
        const int out = std::abs(x - middle);
        if (out > 50 && (out % 3 != 0)) continue;  // The ends trail off in dots.
        image.at(x, 3) = palette::gold[out < 26 ? tone::light : out < 42 ? tone::base : tone::shadow];
        image.at(x, 4) = palette::ink;
    }
    const Stencil jewel = read_stencils(R"(
        ............k4k............
        ....k......k473k......k....
        ...k4k..kkk47873kkk..k4k...
        ..k432k3344789872333k432k..
        ...k1k..kkk27771kkk..k1k...
        ....k......k261k......k....
        ............k1k............)")
                              .front();
    stamp(image, jewel, {middle - 13, 0}, legend_of(palette::gold, palette::gem));
    return image;
}

}  // namespace

void add_furniture(CornerSheet& sheet) {
    const std::vector<Stencil> large = read_stencils(panel_corners);
    sheet.add("panel", {nine_slice(large[0], 24, palette::gold)});
    sheet.add("panel_plain", {nine_slice(large[1], 24, palette::pillar)});
    sheet.add("card", {nine_slice(large[2], 24, palette::gold)});
    sheet.add("card_chosen", {nine_slice(large[3], 24, palette::gold)});

    const std::vector<Stencil> small = read_stencils(small_corners);
    sheet.add("plate", {nine_slice(small[0], 12, palette::gold)});
    sheet.add("bar", {nine_slice(small[1], 12, palette::gold)});
    sheet.add("key", {stencilled(read_stencils(key_cap).front(), legend_of(palette::bone))});

    sheet.add("portrait_ring", {portrait_ring()});
    add_cursor(sheet);
    sheet.add("divider", {divider()});
}

}  // namespace forge
