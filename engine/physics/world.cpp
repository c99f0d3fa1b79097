#include "engine/physics/world.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <box2d/box2d.h>

namespace physics {
namespace {

b2Vec2 to_box2d(glm::vec2 vector) { return {vector.x, vector.y}; }
glm::vec2 from_box2d(b2Vec2 vector) { return {vector.x, vector.y}; }

b2Filter to_box2d(Filter filter) {
    b2Filter result;
    result.categoryBits = filter.is;
    result.maskBits = filter.meets;
    return result;
}

void add_fixture(b2Body& body, const b2Shape& shape, Filter filter, float density = 0) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = density;
    fixture.friction = 0;  // The default would slow a slide along a wall by a sixth.
    fixture.filter = to_box2d(filter);
    body.CreateFixture(&fixture);
}

b2CircleShape circle_shape(Circle circle) {
    b2CircleShape shape;
    shape.m_p = to_box2d(circle.centre);
    shape.m_radius = circle.radius;
    return shape;
}

/// Box2D reports hits in no order; clipping the ray to each leaves the nearest.
struct NearestHit final : b2RayCastCallback {
    explicit NearestHit(Layers wanted) : layers{wanted} {}

    float ReportFixture(b2Fixture* fixture, const b2Vec2& point, const b2Vec2& normal,
                        float fraction) override {
        if ((fixture->GetFilterData().categoryBits & layers) == 0) return -1;
        hit = RayHit{from_box2d(point), from_box2d(normal)};
        return fraction;
    }

    Layers layers;
    std::optional<RayHit> hit;
};

}  // namespace

void Body::Destroy::operator()(b2Body* body) const {
    world->world_->DestroyBody(body);
    world->free_slots_.push_back(slot);
}

Body::Motion Body::solved() const {
    return {from_box2d(body_->GetPosition()), from_box2d(body_->GetLinearVelocity())};
}

void Body::set_solved_velocity(glm::vec2 velocity) { body_->SetLinearVelocity(to_box2d(velocity)); }

void Body::change_filter(Filter filter) {
    if (has_shape()) {
        // Box2D finds contacts before the next step only for a new fixture, so the old one is not reused.
        body_->DestroyFixture(body_->GetFixtureList());
        motion() = solved();
    } else {
        body_->SetTransform(to_box2d(motion().position), 0);
        set_solved_velocity(motion().velocity);
    }
    filter_ = filter;
    body_->SetEnabled(has_shape());
    if (!has_shape()) return;
    const float area = std::numbers::pi_v<float> * radius_ * radius_;
    add_fixture(*body_, circle_shape({{}, radius_}), filter, mass_ / area);
}

bool Body::ran_into(Layers layers, glm::vec2 direction) const {
    constexpr float head_on = 0.6F;  // The cosine of the widest angle that is not a graze.
    for (const b2ContactEdge* edge = body_->GetContactList(); edge != nullptr; edge = edge->next) {
        const b2Contact& contact = *edge->contact;
        const bool is_first = contact.GetFixtureA()->GetBody() == body_.get();
        const b2Fixture& other = is_first ? *contact.GetFixtureB() : *contact.GetFixtureA();
        if (!contact.IsTouching() || (other.GetFilterData().categoryBits & layers) == 0) continue;
        b2WorldManifold manifold;
        contact.GetWorldManifold(&manifold);
        if (b2Dot(is_first ? manifold.normal : -manifold.normal, to_box2d(direction)) > head_on) return true;
    }
    return false;
}

World::World() : world_{std::make_unique<b2World>(b2Vec2{0, 0})} {
    const b2BodyDef ground;
    ground_ = world_->CreateBody(&ground);
    world_->SetAllowSleeping(false);
    world_->SetAutoClearForces(false);  // Nothing applies any.
    constexpr std::size_t plenty = 256;
    motions_.reserve(plenty);
}

World::~World() = default;

void World::add_solid(const Outline& outline, Layers layer) {
    std::vector<b2Vec2> corners(outline.size());
    std::ranges::transform(outline, corners.begin(), [](glm::vec2 corner) { return to_box2d(corner); });
    b2ChainShape chain;
    chain.CreateLoop(corners.data(), static_cast<int>(corners.size()));
    add_fixture(*ground_, chain, {layer, every_layer});
}

void World::add_solid(Circle circle, Layers layer) {
    add_fixture(*ground_, circle_shape(circle), {layer, every_layer});
}

Body World::add_body(const BodyDefinition& definition) {
    b2BodyDef dynamic;
    dynamic.type = definition.mass == immovable ? b2_staticBody : b2_dynamicBody;
    dynamic.position = to_box2d(definition.circle.centre);
    dynamic.fixedRotation = true;
    dynamic.enabled = false;

    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(motions_.size()));
        motions_.emplace_back();
        free_slots_.reserve(motions_.capacity());  // So destroying a body never allocates.
    }
    Body body;
    body.body_ = {world_->CreateBody(&dynamic), {this, free_slots_.back()}};
    free_slots_.pop_back();
    body.motion() = {definition.circle.centre};
    body.radius_ = definition.circle.radius;
    body.mass_ = definition.mass;
    body.set_filter(definition.filter);
    return body;
}

void World::step(float seconds) {
    constexpr int velocity_iterations = 6;
    constexpr int position_iterations = 3;
    // Box2D cuts short any move of more than two metres in one step.
    const float longest_move = std::sqrt(std::exchange(top_speed_squared_, 0.0F)) * seconds;
    const int parts = 1 + static_cast<int>(longest_move / b2_maxTranslation);
    const float part_seconds = seconds / static_cast<float>(parts);
    for (int part = 0; part < parts; ++part) {
        world_->Step(part_seconds, velocity_iterations, position_iterations);
        for (Body::Motion& motion : motions_) motion.position += part_seconds * motion.velocity;
    }
}

std::optional<RayHit> World::cast_ray(glm::vec2 from, glm::vec2 to, Layers layers) const {
    if (to_box2d(to - from).LengthSquared() < b2_epsilon) return std::nullopt;  // Box2D would abort.
    NearestHit nearest{layers};
    world_->RayCast(&nearest, to_box2d(from), to_box2d(to));
    return nearest.hit;
}

Shapes World::shapes() const {
    Shapes shapes;
    for (const b2Body* body = world_->GetBodyList(); body != nullptr; body = body->GetNext()) {
        for (const b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr;
             fixture = fixture->GetNext()) {
            if (fixture->GetType() == b2Shape::e_circle) {
                const auto& circle = *static_cast<const b2CircleShape*>(fixture->GetShape());
                shapes.circles.push_back({from_box2d(body->GetWorldPoint(circle.m_p)), circle.m_radius});
            } else {
                const auto& chain = *static_cast<const b2ChainShape*>(fixture->GetShape());
                Outline& outline =
                    shapes.outlines.emplace_back(chain.m_count - 1);  // The last repeats the first.
                std::transform(chain.m_vertices, chain.m_vertices + outline.size(), outline.begin(),
                               from_box2d);
            }
        }
    }
    return shapes;
}

}  // namespace physics
