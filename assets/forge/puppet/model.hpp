#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "assets/forge/puppet/fragment.hpp"

namespace forge {

/// A signed distance: negative inside a shape, and outside never more than the way to it.
using Field = std::function<float(Vec)>;

/// The field of an ellipsoid about the origin, to cut or blend with others.
[[nodiscard]] float ellipsoid_field(Vec point, Vec radii);

/// One step of a lathed outline.
struct Ring {
    float z;
    float radius;
};

/// Rows of letters, and the colour that each letter stands for. Other characters are left alone.
struct Stamp {
    std::vector<std::string_view> rows;
    std::vector<std::pair<char, gfx::Color>> colors;
    bool mirrored = false;
};

/// A figure in one pose, built from solids and rendered to pixel art with one ray a pixel.
///
///     Model pot;
///     pot.lathe({}, {{0, 4}, {7, 7}, {13, 4}, {16, 5}}, matte(palette::clay));
///     pot.part();
///     pot.ball({0, 0, 17}, 3, shiny(palette::gold));
///     sheet.add_frame(pot.render());
class Model {
public:
    /// `scale` is in pixels to the unit.
    explicit Model(float scale = 1) : scale_(scale) {}

    /// Starts a new part. Parts cast shadows and lines on each other; the shapes within one merge.
    void part();
    /// Starts a part whose many small shapes, such as hair or leaves, are lit as one ball about `centre`.
    void clump(Vec centre);

    void ball(Vec centre, float radius, const Paint& paint);
    void ellipsoid(const Place& place, Vec radii, const Paint& paint);
    /// A tapered capsule. It is painted with z running from 0 at `from` to its length at `to`.
    void limb(Vec from, Vec to, float from_radius, float to_radius, const Paint& paint);
    void box(const Place& place, Vec half_size, float rounding, const Paint& paint);
    /// Spins an outline, lowest ring first, round z. `depth` squeezes it along y.
    void lathe(const Place& place, const std::vector<Ring>& outline, const Paint& paint, float depth = 1);
    /// Any shape that stays within `reach` of the place's origin.
    void solid(const Place& place, float reach, const Field& field, const Paint& paint);

    /// Flat and two-sided. They are painted in the world's coordinates.
    void triangle(Vec a, Vec b, Vec c, const Paint& paint);
    void quad(Vec a, Vec b, Vec c, Vec d, const Paint& paint);

    /// Exact pixels, such as eyes and runes, centred on a point of the current part and clipped to that part.
    void stamp(Vec centre, const Stamp& stamp);
    /// One exact pixel with no outline, which nearer shapes hide: sparks, smears, strings.
    void dot(Vec point, gfx::Color color);
    /// A line of such pixels.
    void line(Vec from, Vec to, gfx::Color color);

    /// Moves a place to the nearest pixel corner, so that what is built on it keeps its pixels as it moves.
    [[nodiscard]] Place snapped(const Place& place) const;
    [[nodiscard]] float scale() const { return scale_; }

    /// The picture, sized to fit, with the world's origin as its pivot.
    [[nodiscard]] Picture render() const { return shade(fragments_, dots_); }

private:
    /// Pixels right of and below the origin, and depth.
    [[nodiscard]] Vec project(Vec point) const;
    /// Sends a ray through each pixel that the box with these corners covers.
    template <typename Distance>
    void march(const Place& place, Vec low, Vec high, const Distance& distance, const Paint& paint);
    void add(gfx::Point pixel, float depth, Vec normal, const Material& material);

    float scale_;
    int part_ = 0;
    std::optional<Vec> clump_centre_;
    std::vector<Fragment> fragments_;
    std::vector<Dot> dots_;
};

}  // namespace forge
