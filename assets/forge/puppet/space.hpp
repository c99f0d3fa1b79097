#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

// The puppets' world: x runs right, y away from the viewer and z up. A unit is a pixel; angles are degrees.
// The camera is orthographic and 35 degrees above the horizon, so a unit of y is 0.57 px on screen and a
// unit of z is 0.82 px.
namespace forge {

using Vec = glm::vec3;

/// The directions in the world that are right and up on screen, and straight at the viewer.
inline constexpr Vec screen_right{1, 0, 0};
inline constexpr Vec screen_up{0, 0.573576F, 0.819152F};
inline constexpr Vec to_viewer{0, -0.819152F, 0.573576F};

/// A point or direction as the camera has it: x right, y up, z towards the viewer.
[[nodiscard]] inline Vec seen(Vec world) {
    return {world.x, glm::dot(world, screen_up), glm::dot(world, to_viewer)};
}

[[nodiscard]] float sine(float degrees);
[[nodiscard]] float cosine(float degrees);

/// The angle of a point round the z axis, from -180 to 180; 0 is along x and 90 along y.
[[nodiscard]] float bearing(Vec point);

/// The distance of a point from the z axis.
[[nodiscard]] float from_axis(Vec point);

/// True for `width` units out of every `period`, starting at 0: planks, ribs and rivets.
[[nodiscard]] bool stripe(float position, float period, float width);

/// A place with its own axes. Every change is in its own terms, so they chain from the body outwards:
/// `hips.moved(0, 0, 9).pitched(-20)`.
struct Place {
    Vec origin{0, 0, 0};
    glm::mat3 axes{1};

    /// The point of the world that has these coordinates here.
    [[nodiscard]] Vec operator()(Vec local) const { return origin + axes * local; }
    [[nodiscard]] Vec operator()(float x, float y, float z) const { return (*this)({x, y, z}); }
    [[nodiscard]] Vec direction(Vec local) const { return axes * local; }

    [[nodiscard]] Place moved(Vec local) const { return {(*this)(local), axes}; }
    [[nodiscard]] Place moved(float x, float y, float z) const { return moved({x, y, z}); }
    [[nodiscard]] Place pitched(float degrees) const;  ///< About x: y rises towards z.
    [[nodiscard]] Place rolled(float degrees) const;   ///< About y: z leans towards x.
    [[nodiscard]] Place yawed(float degrees) const;    ///< About z: x turns towards y.
};

/// A place whose z runs along `direction` and whose y faces `front` as nearly as it can. With the default,
/// something flat in x and z, such as a blade, shows its whole width.
[[nodiscard]] Place aimed(Vec origin, Vec direction, Vec front = to_viewer);

/// Where the knee or elbow goes between two bones of one length, bending towards `bend`.
[[nodiscard]] Vec joint(Vec root, Vec end, float bone_length, Vec bend);

}  // namespace forge
