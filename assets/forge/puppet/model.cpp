#include "assets/forge/puppet/model.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace forge {
namespace {

gfx::Point pixel_holding(Vec projected) { return glm::floor(glm::vec2(projected)); }

/// The stretch of a ray that lies in a box, which is empty if `first` exceeds `second`.
std::pair<float, float> span_in_box(Vec start, Vec ray, Vec low, Vec high) {
    std::pair span{-1e6F, 1e6F};
    for (int axis = 0; axis < 3; ++axis) {
        const float pace = std::abs(ray[axis]) < 1e-6F ? 1e-6F : ray[axis];
        const float to_low = (low[axis] - start[axis]) / pace;
        const float to_high = (high[axis] - start[axis]) / pace;
        span.first = std::max(span.first, std::min(to_low, to_high));
        span.second = std::min(span.second, std::max(to_low, to_high));
    }
    return span;
}

template <typename Distance>
Vec field_normal(const Distance& distance, Vec point) {
    Vec slope{0, 0, 1e-6F};
    for (int axis = 0; axis < 3; ++axis) {
        Vec step{0, 0, 0};
        step[axis] = 0.2F;
        slope[axis] += distance(point + step) - distance(point - step);
    }
    return glm::normalize(slope);
}

float radius_at(const std::vector<Ring>& outline, float z) {
    const auto above = std::ranges::find_if(outline, [z](const Ring& ring) { return ring.z > z; });
    if (above == outline.begin()) return outline.front().radius;
    if (above == outline.end()) return outline.back().radius;
    const Ring& below = *(above - 1);
    return glm::mix(below.radius, above->radius, (z - below.z) / (above->z - below.z));
}

float twice_area(Vec a, Vec b, Vec c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

}  // namespace

float ellipsoid_field(Vec point, Vec radii) {
    return (glm::length(point / radii) - 1) * std::min({radii.x, radii.y, radii.z});
}

void Model::part() {
    ++part_;
    clump_centre_.reset();
}

void Model::clump(Vec centre) {
    part();
    clump_centre_ = project(centre);
}

Vec Model::project(Vec point) const { return seen(point) * Vec{scale_, -scale_, scale_}; }

Place Model::snapped(const Place& place) const {
    const Vec view = seen(place.origin) * scale_;
    const Vec error = (glm::round(view) - view) / scale_;
    return {place.origin + screen_right * error.x + screen_up * error.y, place.axes};
}

void Model::add(gfx::Point pixel, float depth, Vec normal, const Material& material) {
    if (clump_centre_) {
        const Vec outwards = (Vec{pixel.x + 0.5F, pixel.y + 0.5F, depth} - *clump_centre_) * Vec{1, -1, 1};
        normal = glm::normalize(glm::mix(normal, glm::normalize(outwards), 0.58F));
    }
    fragments_.push_back({pixel, depth, normal, part_, material});
}

template <typename Distance>
void Model::march(const Place& place, Vec low, Vec high, const Distance& distance, const Paint& paint) {
    constexpr float touching = 0.04F;
    constexpr int most_steps = 64;
    low -= 0.1F;
    high += 0.1F;

    // The screen's axes in the shape's own terms.
    const Vec right = screen_right * place.axes;
    const Vec up = screen_up * place.axes;
    const Vec ray = -to_viewer * place.axes;

    const Vec half = (high - low) / 2.0F;
    const Vec extent = Vec{glm::dot(glm::abs(right), half), glm::dot(glm::abs(up), half), 0} * scale_;
    const Vec middle = project(place(low + half));
    const gfx::Point first = pixel_holding(middle - extent);
    const gfx::Point last = pixel_holding(middle + extent);
    const Vec origin = project(place.origin);

    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Vec start = (right * (x + 0.5F - origin.x) - up * (y + 0.5F - origin.y)) / scale_;
            auto [travelled, limit] = span_in_box(start, ray, low, high);
            for (int step = 0; step < most_steps && travelled <= limit; ++step) {
                const Vec point = start + ray * travelled;
                const float gap = distance(point);
                if (gap < touching) {
                    const Vec normal = seen(place.direction(field_normal(distance, point)));
                    add({x, y}, origin.z - travelled * scale_, normal, paint.at(point));
                    break;
                }
                travelled += gap;
            }
        }
    }
}

void Model::ball(Vec centre, float radius, const Paint& paint) { ellipsoid({centre}, Vec{radius}, paint); }

void Model::ellipsoid(const Place& place, Vec radii, const Paint& paint) {
    const auto distance = [radii](Vec point) { return ellipsoid_field(point, radii); };
    march(place, -radii, radii, distance, paint);
}

void Model::limb(Vec from, Vec to, float from_radius, float to_radius, const Paint& paint) {
    const float length = glm::distance(from, to) + 1e-3F;
    const float widest = std::max(from_radius, to_radius);
    const auto distance = [=](Vec point) {
        const float along = std::clamp(point.z / length, 0.0F, 1.0F);
        point.z -= along * length;
        return (glm::length(point) - glm::mix(from_radius, to_radius, along)) * 0.9F;
    };
    march(aimed(from, to - from), Vec{-widest}, {widest, widest, length + widest}, distance, paint);
}

void Model::box(const Place& place, Vec half_size, float rounding, const Paint& paint) {
    const auto distance = [=](Vec point) {
        const Vec out = glm::abs(point) - half_size + rounding;
        return glm::length(glm::max(out, 0.0F)) + std::min(std::max({out.x, out.y, out.z}), 0.0F) - rounding;
    };
    march(place, -half_size, half_size, distance, paint);
}

void Model::lathe(const Place& place, const std::vector<Ring>& outline, const Paint& paint, float depth) {
    const float bottom = outline.front().z;
    const float top = outline.back().z;
    const float widest = std::ranges::max(outline, {}, &Ring::radius).radius;
    const auto distance = [&](Vec point) {
        // The sideways distance overstates the true one on a slope, so steps are shortened.
        const float outside = from_axis({point.x, point.y / depth, 0}) - radius_at(outline, point.z);
        return std::max({outside * 0.6F, bottom - point.z, point.z - top});
    };
    march(place, {-widest, -widest * depth, bottom}, {widest, widest * depth, top}, distance, paint);
}

void Model::solid(const Place& place, float reach, const Field& field, const Paint& paint) {
    march(place, Vec{-reach}, Vec{reach}, field, paint);
}

void Model::triangle(Vec a, Vec b, Vec c, const Paint& paint) {
    const Vec pa = project(a);
    const Vec pb = project(b);
    const Vec pc = project(c);
    const float area = twice_area(pa, pb, pc);
    if (std::abs(area) < 1e-4F) return;
    Vec normal = seen(glm::normalize(glm::cross(b - a, c - a)));
    if (normal.z < 0) normal = -normal;

    const gfx::Point first = pixel_holding(glm::min(pa, glm::min(pb, pc)));
    const gfx::Point last = pixel_holding(glm::max(pa, glm::max(pb, pc)));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Vec p{x + 0.5F, y + 0.5F, 0};
            const Vec share = Vec{twice_area(p, pb, pc), twice_area(pa, p, pc), twice_area(pa, pb, p)} / area;
            if (std::min({share.x, share.y, share.z}) < -1e-4F) continue;
            add({x, y}, glm::dot(share, {pa.z, pb.z, pc.z}), normal,
                paint.at(a * share.x + b * share.y + c * share.z));
        }
    }
}

void Model::quad(Vec a, Vec b, Vec c, Vec d, const Paint& paint) {
    triangle(a, b, c, paint);
    triangle(a, c, d, paint);
}

void Model::stamp(Vec centre, const Stamp& stamp) {
    constexpr float leeway = 3;  // How far the centre may lie under the surface.
    const int width = static_cast<int>(stamp.rows.front().size());
    const int height = static_cast<int>(stamp.rows.size());
    const Vec middle = project(centre);
    const gfx::Point corner = pixel_holding(middle - Vec{width - 1, height - 1, 0} / 2.0F + 0.01F);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const char letter = stamp.rows[y].at(stamp.mirrored ? width - 1 - x : x);
            for (const auto& [key, color] : stamp.colors) {
                if (key != letter) continue;
                dots_.push_back({corner + gfx::Point{x, y}, middle.z + leeway * scale_, color, part_});
            }
        }
    }
}

void Model::dot(Vec point, gfx::Color color) {
    const Vec projected = project(point);
    dots_.push_back({pixel_holding(projected), projected.z, color, any_part});
}

void Model::line(Vec from, Vec to, gfx::Color color) {
    const Vec start = project(from);
    const Vec end = project(to);
    const gfx::Point span = pixel_holding(end) - pixel_holding(start);
    const int steps = std::max({std::abs(span.x), std::abs(span.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const float along = static_cast<float>(step) / static_cast<float>(steps);
        const gfx::Point offset = glm::round(glm::vec2(span) * along);
        dots_.push_back({pixel_holding(start) + offset, glm::mix(start.z, end.z, along), color, any_part});
    }
}

}  // namespace forge
