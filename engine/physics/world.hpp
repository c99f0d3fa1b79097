#pragma once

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

    [[nodiscard]] glm::vec2 position() const;
    [[nodiscard]] glm::vec2 velocity() const;
    void set_velocity(glm::vec2 velocity);

    [[nodiscard]] Filter filter() const { return filter_; }

    /// A body that meets no layer gives up its shape, and with it its place in the broadphase, which would
    /// otherwise go on finding its neighbours only to filter them out. It also leaves the solver, which would
    /// set up and time an island for it alone; `World::step` moves it by the solver's own sum.
    void set_filter(Filter filter);

    /// Whether, in the last step, it ran head on into something on these layers while going that way.
    [[nodiscard]] bool ran_into(Layers layers, glm::vec2 direction) const;

private:
    friend class World;

    struct Destroy {
        void operator()(b2Body* body) const;
    };

    std::unique_ptr<b2Body, Destroy> body_;
    World* world_ = nullptr;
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
};

}  // namespace physics
