#include "assets/forge/cast/rig/gear.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace forge {
namespace {

constexpr int cape_rows = 7;

/// The points down one seam of a cape; `across` runs from -1 on the left to 1 on the right.
std::vector<Vec> cape_seam(const Body& body, const Cape& cape, float across, bool notched) {
    const Pose& pose = body.pose;
    // It hangs close and wraps round when seen from the front, and stands off from the back in profile.
    const float front = std::pow(std::max(0.0F, -sine(body.facing.yaw)), 5.0F);
    const float hang = cape.hang * (1 - front) + 10 * std::pow(cosine(body.facing.yaw), 4.0F);
    std::vector<Vec> seam{body.chest(cape.collar * Vec{across, 1 - 0.5F * across * across, 1})};
    for (int row = 0; row < cape_rows; ++row) {
        const float down = static_cast<float>(row) / cape_rows;
        const float notch = notched && row >= cape_rows - 2 ? cape.tatter / 2 : 0;
        const float step = cape.length * (1.0F / cape_rows - notch);
        const float ripple = sine(down * 320 - pose.wave + across * 50);
        const float lift = (hang + pose.wind * 52 + std::max(pose.lean, 0.0F) * (1 - down) * 0.6F +
                            (7 + pose.wind * 24) * down * ripple) *
                           (1 - pose.fall);
        const float outwards =
            (across * (cape.flare + 6 * pose.wind * front) * (1.5F - down) + pose.sway * down * cape.length) /
                cape_rows +
            ripple * down * down * step * 0.16F;
        const float forwards = cape.wrap * front * across * across / cape_rows - sine(lift) * step;
        Vec next = seam.back() + body.ground.direction({outwards, forwards, -cosine(lift) * step});
        if (next.z < 0.5F)
            next += Vec{0, 0, 0.5F - next.z} + body.ground.direction({0, next.z - 0.5F, 0}) * 0.5F;
        seam.push_back(next);
    }
    return seam;
}

float share_of_way(Vec point, Vec from, Vec to) {
    return std::clamp(glm::dot(point - from, to - from) / glm::dot(to - from, to - from), 0.0F, 1.0F);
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
    // Rolled edges keep the cloth from breaking into specks where it is seen edge-on.
    for (const float edge : {-1.0F, 1.0F}) {
        add_curve(model, {}, cape_seam(body, cape, edge, false), 0.9, 0.6, matte(cape.ramp).flat(tone::base));
    }
    std::vector<Vec> left = cape_seam(body, cape, -1, false);
    for (int fold = 0; fold < cape.folds; ++fold) {
        const float across = 2.0F * (fold + 1) / cape.folds - 1;
        const std::vector<Vec> right = cape_seam(body, cape, across, fold % 2 == 0);
        for (int row = 0; row < cape_rows; ++row) {
            const Vec outwards = glm::cross(left[row + 1] - left[row], right[row] - left[row]);
            const int shade = cape_tone(outwards, fold, row);
            const auto cloth = [&](Vec p) {
                if (!cape.pattern || seen(outwards).z < 0) return matte(cape.ramp).flat(shade);
                const float x = across - 2 * share_of_way(p, right[row], left[row]) / cape.folds;
                return matte(cape.pattern(x, (row + share_of_way(p, left[row], left[row + 1])) / cape_rows))
                    .flat(shade);
            };
            model.quad(left[row], right[row], right[row + 1], left[row + 1], cloth);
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
