#include "assets/forge/cast/rig/gear.hpp"

#include <algorithm>

#include <glm/common.hpp>

namespace forge {
namespace {

constexpr int cape_rows = 7;

/// The points down one seam of a cape; `across` runs from -1 on the left to 1 on the right.
std::vector<Vec> cape_seam(const Body& body, const Cape& cape, float across, bool notched) {
    const Pose& pose = body.pose;
    const float step = cape.length * (notched ? 1 - cape.tatter : 1) / cape_rows;
    std::vector<Vec> seam{body.chest(cape.collar * Vec{across, 1 - 0.5F * across * across, 1})};
    for (int row = 0; row < cape_rows; ++row) {
        const float down = static_cast<float>(row) / cape_rows;
        const float ripple = sine(down * 320 - pose.wave + across * 50);
        const float lift = (14 + pose.wind * 52 + std::max(pose.lean, 0.0F) * (1 - down) * 0.6F +
                            (7 + pose.wind * 24) * down * ripple) *
                           (1 - pose.fall);
        const float outwards =
            (across * cape.flare * (1.5F - down) + pose.sway * down * cape.length) / cape_rows +
            ripple * down * step * 0.16F;
        Vec next = seam.back() + body.ground.direction({outwards, -sine(lift) * step, -cosine(lift) * step});
        if (next.z < 0.5F)
            next += Vec{0, 0, 0.5F - next.z} + body.ground.direction({0, next.z - 0.5F, 0}) * 0.5F;
        seam.push_back(next);
    }
    return seam;
}

/// Cloth is toned by rule, in long folds: lighting its small facets would make noise.
int cape_tone(Vec outward_normal, int fold, int row) {
    const Vec normal = seen(glm::normalize(outward_normal));
    if (normal.z < 0) return tone::shadow;
    if (fold % 2 == 1 && row >= 2 + fold % 3) return normal.y > 0.75F ? tone::base : tone::shadow;
    return normal.y * 0.8F - normal.x * 0.5F > 0.45F ? tone::light : tone::base;
}

}  // namespace

Material heated(const Material& metal, float heat) { return heat > 0.6F ? glowing(hot_metal) : metal; }

void add_cape(Model& model, const Body& body, const Cape& cape) {
    model.part();
    std::vector<Vec> left = cape_seam(body, cape, -1, false);
    for (int fold = 0; fold < cape.folds; ++fold) {
        const float across = 2.0F * (fold + 1) / cape.folds - 1;
        const std::vector<Vec> right = cape_seam(body, cape, across, fold % 2 == 0);
        for (int row = 0; row < cape_rows; ++row) {
            const Vec outwards = glm::cross(left[row + 1] - left[row], right[row] - left[row]);
            model.quad(left[row], right[row], right[row + 1], left[row + 1],
                       matte(cape.ramp).flat(cape_tone(outwards, fold, row)));
        }
        left = right;
    }
}

void add_blade(Model& model, const Place& hilt, float start, float tip, float half_width,
               const Material& metal) {
    for (const float side : {-1.0F, 1.0F}) {
        const Vec edge = seen(hilt.direction({side, 0, 0}));
        model.quad(hilt(0, 0, start), hilt(side * half_width * 0.8F, 0, start),
                   hilt(side * half_width, 0, tip - half_width * 2), hilt(0, 0, tip),
                   metal.flat(edge.y * 0.7F > edge.x * 0.5F ? tone::light : tone::base));
    }
}

void add_curve(Model& model, const Place& place, const std::vector<Vec>& points, float first_radius,
               float last_radius, const Paint& paint) {
    const auto radius = [&](std::size_t i) {
        return glm::mix(first_radius, last_radius,
                        static_cast<float>(i) / static_cast<float>(points.size() - 1));
    };
    for (std::size_t i = 1; i < points.size(); ++i) {
        model.limb(place(points[i - 1]), place(points[i]), radius(i - 1), radius(i), paint);
    }
}

Place sided(const Place& place, float side) {
    Place mirrored = place;
    mirrored.axes[0] *= side;
    return mirrored;
}

}  // namespace forge
