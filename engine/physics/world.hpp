#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <glm/vec2.hpp>

#include "engine/physics/outline.hpp"

class b2Body;
class b2World;

namespace physics {

/// A set of collision layers, one to a bit. What each stands for is up to the game.
using Layers = std::uint16_t;

/// Two shapes collide if each is on a layer that the other meets.
struct Filter {
    Layers is = 0;
    Layers meets = 0;

    friend constexpr bool operator==(Filter, Filter) = default;
};

inline constexpr Layers every_layer = 0xffff;

/// The mass of a body that nothing moves or passes through, however fast.
inline constexpr float immovable = 0;

struct BodyDefinition {
    Circle circle;
    float mass = 1;
    Filter filter;
};

struct RayHit {
    glm::vec2 point{};
    glm::vec2 normal{};
};

class World;

/// A circle that is moved by velocity, slides without friction and never turns. It must not outlive its
/// world.
class Body {
public:
    Body() = default;

    explicit operator bool() const { return body_ != nullptr; }

    [[nodiscard]] glm::vec2 position() const { return has_shape() ? solved().position : motion().position; }
    [[nodiscard]] glm::vec2 velocity() const { return has_shape() ? solved().velocity : motion().velocity; }
    void set_velocity(glm::vec2 velocity);

    [[nodiscard]] Filter filter() const { return filter_; }

    /// A body that meets no layer has no shape, so Box2D does not look for its neighbours or solve it.
    /// `World::step` moves it as the solver would. Box2D is told its place when it gets a shape again.
    void set_filter(Filter filter) {
        if (filter != filter_) change_filter(filter);
    }

    /// Whether, in the last step, it ran head on into something on these layers while going that way.
    [[nodiscard]] bool ran_into(Layers layers, glm::vec2 direction) const;

private:
    friend class World;

    struct Motion {
        glm::vec2 position{};
        glm::vec2 velocity{};
    };

    struct Destroy {
        void operator()(b2Body* body) const;

        World* world;
        std::uint32_t slot;  ///< In the world's `motions_`.
    };

    [[nodiscard]] bool has_shape() const { return filter_.meets != 0; }
    [[nodiscard]] World& world() const { return *body_.get_deleter().world; }
    [[nodiscard]] Motion& motion() const;
    [[nodiscard]] Motion solved() const;
    void set_solved_velocity(glm::vec2 velocity);
    void change_filter(Filter filter);

    std::unique_ptr<b2Body, Destroy> body_;
    float radius_ = 0;
    float mass_ = 0;
    Filter filter_;
};

/// The shapes that Box2D holds, for drawing.
struct Shapes {
    std::vector<Outline> outlines;
    std::vector<Circle> circles;
};

/// Box2D with no gravity and no callbacks, so nothing can be destroyed in the middle of a step.
class World {
public:
    World();
    ~World();

    void add_solid(const Outline& outline, Layers layer);
    void add_solid(Circle circle, Layers layer);
    [[nodiscard]] Body add_body(const BodyDefinition& definition);

    /// A body goes as far as the velocity that it was given since the last step says, however great that is.
    void step(float seconds);

    /// The nearest shape on these layers that the segment enters. One of no length hits nothing.
    [[nodiscard]] std::optional<RayHit> cast_ray(glm::vec2 from, glm::vec2 to, Layers layers) const;

    [[nodiscard]] Shapes shapes() const;

private:
    friend class Body;

    std::unique_ptr<b2World> world_;
    b2Body* ground_;
    float top_speed_squared_ = 0;  ///< Of the velocities given since the last step.
    /// One for each body, in use while it has no shape. Side by side, thousands are moved quickly.
    std::vector<Body::Motion> motions_;
    std::vector<std::uint32_t> free_slots_;
};

inline Body::Motion& Body::motion() const { return world().motions_[body_.get_deleter().slot]; }

inline void Body::set_velocity(glm::vec2 velocity) {
    float& top = world().top_speed_squared_;
    top = std::max(top, velocity.x * velocity.x + velocity.y * velocity.y);
    if (has_shape()) return set_solved_velocity(velocity);
    motion().velocity = velocity;
}

}  // namespace physics
