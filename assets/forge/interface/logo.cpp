#include <algorithm>
#include <array>
#include <cstdlib>

#include "assets/forge/interface/easel.hpp"
#include "assets/forge/interface/pieces.hpp"

namespace forge {
namespace {

constexpr gfx::Point logo_size{304, 72};
constexpr int capital_top = 7;
constexpr double capital_height = 36;

struct Letter {
    Figure figure;
    double advance;
};

/// The same again, upside down, about the middle of a capital.
Figure and_inverted(const Figure& half) {
    return {[half](Spot spot) { return half.holds(spot) || half.holds({spot.x, capital_height - spot.y}); }};
}

/// An upright, seven wide, that flares into a serif at each end.
Figure upright() {
    return and_inverted(
        polygon({{-1, 0}, {14, 0}, {14, 1}, {11, 3}, {10, 6}, {10, 19}, {3, 19}, {3, 6}, {2, 3}, {-1, 1}}));
}

Figure foot(double end) {
    return polygon({{8, 31}, {end - 8, 31}, {end - 4, 29}, {end, 23}, {end + 1, 23}, {end - 1, 36}, {8, 36}});
}

Figure bowl(Spot centre, Spot radii) {
    return (oval(centre, radii) & block({3, 0}, {40, capital_height})) |
           block({3, centre.y - radii.y}, {centre.x, centre.y + radii.y});
}

Figure counter(Spot centre, Spot radii) { return bowl(centre, radii) & block({10, 0}, {40, capital_height}); }

Letter letter_of(char name) {
    switch (name) {
        case 'T':  // The initial stands taller than the rest.
            return {polygon({{19, -4},
                             {2, -4},
                             {0.5, -6},
                             {0, 10},
                             {1.5, 10},
                             {5, 4},
                             {9, 2},
                             {15, 2},
                             {15, 30},
                             {14, 33},
                             {10, 35},
                             {10, 36},
                             {19, 36}})
                        .mirrored(19),
                    43};
        case 'E':
            return {upright() | foot(25) |
                        polygon({{8, 0}, {23, 0}, {24, 11}, {23, 11}, {20, 7}, {16, 5}, {8, 5}}) |
                        polygon({{8, 15}, {16, 15}, {19, 12}, {19, 23}, {16, 20}, {8, 20}}),
                    31};
        case 'L': return {upright() | foot(23), 28};
        case 'B':
            return {((upright() | bowl({15, 9.5}, {10.5, 9.5}) | bowl({16, 25.5}, {12, 10.5})) -
                     counter({13, 9.5}, {5.5, 5.5})) -
                        counter({14, 25.5}, {6.5, 6.5}),
                    32};
        case 'A':
            return {polygon({{17, -3},
                             {19, -3},
                             {31.5, 32},
                             {35, 35},
                             {35, 36},
                             {21, 36},
                             {21, 35},
                             {23.5, 32},
                             {22, 27},
                             {10.5, 27},
                             {9, 32},
                             {12, 35},
                             {12, 36},
                             {0, 36},
                             {0, 35},
                             {3.5, 32}}) -
                        polygon({{16.3, 10}, {20.7, 23}, {11.8, 23}}),
                    39};
        default: return {(upright() | bowl({15, 18}, {16.5, 18})) - counter({13, 18}, {11, 13.5}), 35};
    }
}

Figure logo_lettering() {
    Figure word = block({}, {});
    double x = 4;
    for (const char name : std::string_view{"TELLBLADE"}) {
        const Letter letter = letter_of(name);
        word = word | letter.figure.moved({x, capital_top});
        x += letter.advance;
    }
    return word;
}

/// Polished steel mirrors a pale sky above and a warm ground below.
gfx::Color letter_face(int y) {
    constexpr auto bands =
        shades(0xf1f4ff, 0xdce6f5, 0xbacbe0, 0x9aaccb, 0xdd962c, 0xf0b23c, 0xffd153, 0xffe68a);
    constexpr std::array band_ends{7, 12, 17, 20, 24, 28, 32};
    return bands.at(std::ranges::upper_bound(band_ends, y - capital_top) - band_ends.begin());
}

void paint_lettering(Easel& easel, const Figure& word) {
    for (const double depth : {3, 2, 1}) {
        easel.fill(word.moved({0, depth}), palette::cape[depth > 2 ? tone::line : tone::shadow]);
    }
    // Whole-pixel steps keep the bevel clean along curves and diagonals.
    const Figure lit = word - (word.moved({1, 0}) & word.moved({0, 1}));
    const Figure shaded = word - (word.moved({-1, 0}) & word.moved({-2, 0}) & word.moved({0, -1}));
    easel.fill(word, [&](gfx::Point pixel) {
        const Ramp& metal = pixel.y - capital_top < 20 ? palette::steel : palette::gold;
        const Spot spot = Spot{pixel} + 0.5;
        if (lit.holds(spot)) return metal[tone::glint];
        if (shaded.holds(spot)) return gfx::mix(letter_face(pixel.y), metal[tone::shadow], 190);
        return letter_face(pixel.y);
    });
}

void paint_long_sword(Easel& easel) {
    constexpr double axis = 59.5;
    const auto placed = [](const Figure& part) { return part.moved({49, axis}); };
    const auto symmetric = [&](const Figure& half) {
        return placed(half.turned(90).mirrored(0).turned(-90));
    };

    const Figure blade =
        symmetric(polygon({{0, 0.1}, {0, -5.5}, {12, -5.5}, {15, -4.5}, {222, -4.5}, {253, 0.1}}));
    easel.fill(blade, palette::blade[tone::shadow]);
    easel.fill(blade & placed(block({0, -6}, {260, 0})), palette::blade[tone::base]);
    easel.fill(blade - blade.moved({0, -1}), palette::smear[0]);
    easel.fill(blade - blade.moved({0, 1}), palette::blade[tone::glint]);
    easel.fill(placed(block({0, -0.4}, {248, 0.4})), palette::blade[tone::light]);
    easel.fill(placed(stroke({{0, 0}, {150, 0}}, 2.6)), palette::blade[tone::line]);
    for (int rune = 0; rune < 12; ++rune) {
        const double x = 16 + 11 * rune;
        easel.fill(placed(block({x, -0.4}, {x + 5, 0.4}) | block({x + 7, -0.4}, {x + 9, 0.4})),
                   palette::gem[tone::light]);
    }

    const Figure grip = placed(block({-33, -2.6}, {0, 2.6}));
    easel.emboss(grip, palette::cape, 1);
    for (int turn = 0; turn < 7; ++turn) {
        easel.fill(grip & placed(stroke({{-31 + 4 * turn, 3}, {-29 + 4 * turn, -3}}, 1)),
                   palette::cape[tone::line]);
    }
    easel.emboss(symmetric(polygon({{-44, 0.1}, {-37, -6.5}, {-32, -2.5}, {-32, 0.1}})), palette::gold, 2);
    easel.emboss(
        symmetric(polygon({{-7, 0.1}, {-6, -4}, {-4, -9}, {0, -11}, {7, -11.4}, {2, -8}, {2, -5}, {8, 0.1}})),
        palette::gold, 2);
    easel.emboss(placed(disc({-0.5, 0}, 3) | disc({-37.5, 0}, 1.6)), palette::gem, 1);
    easel.fill(placed(block({-2, -1.4}, {-1, -0.6})), palette::white);
}

/// Whitens a slanting band of the metal, and leaves the outline and shadows dark.
gfx::Image with_glint(gfx::Image image, int position) {
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            gfx::Color& pixel = image.at(x, y);
            const int across = x + y / 2 - position;
            if (pixel.g > 100 && (std::abs(across) < 6 || std::abs(across + 11) < 2)) {
                pixel = gfx::mix(pixel, palette::white, 200);
            }
        }
    }
    return image;
}

}  // namespace

void add_logo(CornerSheet& sheet) {
    Easel easel{logo_size.x, logo_size.y};
    paint_lettering(easel, logo_lettering());
    paint_long_sword(easel);
    easel.outline();

    sheet.add("logo", {easel.image()}, 2600);
    for (int position = 16; position < logo_size.x + 24; position += 20) {
        sheet.extend(with_glint(easel.image(), position), 40);
    }
}

}  // namespace forge
