#include "assets/forge/cast/rig/body.hpp"

#include <cmath>

#include <glm/common.hpp>

namespace forge {
namespace {

/// Takes most of the depth out of a direction, so that a weapon along it keeps its length on screen.
Vec across_screen(Vec direction) {
    return glm::normalize(direction - to_viewer * glm::dot(direction, to_viewer) * 0.8F);
}

/// A body that fell straight up or down the screen would seem to be standing, so it turns as it falls.
float yaw_when_fallen(float yaw, float fall) {
    const float centred = yaw > 270 ? yaw - 360 : yaw;
    const float sideways = centred < 90 ? 0.0F : 180.0F;
    return glm::mix(centred, sideways, 0.7F * fall);
}

/// The angle of a pose's mark. A weapon flung aside that would end up behind the head is moved clear of it.
float visible_angle(const Pose& pose, const Facing& facing) {
    constexpr float clearance = 50;
    const float angle = pose.mark->angle;
    const float from_north = std::remainder(facing.heading + angle - 90, 360.0F);
    if (pose.reaches || std::abs(angle) < 40 || std::abs(from_north) > clearance) return angle;
    return angle - from_north + std::copysign(clearance, from_north);
}

Limb posed_leg(const Build& build, const Body& body, float side, Vec offset) {
    const Place foot = body.ground
                           .moved(Vec{side * (build.stance + offset.x * build.leg), 0, 0} +
                                  offset * Vec{0, 1, 1} * build.leg)
                           .yawed(-side * 12)
                           .pitched(offset.z * (offset.y > 0.2F ? 60.0F : -110.0F));
    const Vec hip = body.hips(side * build.hips, 0, 0);
    const Vec ankle = foot(0, 0, build.ankle);
    const float bone = (build.leg - build.ankle) * 0.5F;
    return {side, hip, joint(hip, ankle, bone, body.ground.direction({side * 0.3F, 1, 0.2F})), ankle, foot};
}

void place_arms_and_weapon(const Build& build, Body& body) {
    const Pose& pose = body.pose;
    const auto shoulder = [&](float side) { return body.chest(build.shoulder * Vec{side, 1, 1}); };
    const auto hand_at = [&](float side, Vec offset) {
        return shoulder(side) + body.chest.direction(offset * Vec{side, 1, 1}) * build.arm;
    };
    Vec hand = hand_at(1, pose.right_hand);
    Vec direction = body.ground.direction(pose.weapon);
    body.weapon_length = build.weapon;
    if (pose.mark) {
        const Vec target =
            body.facing.on_floor(visible_angle(pose, body.facing), pose.mark->radius, pose.mark->height);
        if (pose.arm_follows) {
            // With the mark close by, the elbow bends before the weapon has to shrink.
            const Vec outwards = target - shoulder(1);
            const float room = glm::length(glm::vec2(seen(outwards))) - build.weapon * 0.8F;
            const float extent = pose.reaches ? glm::clamp(room, build.arm * 0.4F, build.arm) : build.arm;
            hand = shoulder(1) + glm::normalize(outwards) * extent;
        }
        direction = target - hand;
        if (pose.reaches) {
            body.weapon_length = glm::length(glm::vec2(seen(direction))) /
                                 glm::length(glm::vec2(seen(across_screen(direction))));
        }
    }
    body.weapon = aimed(hand, across_screen(direction));

    const auto arm = [&](float side, Vec end) {
        const Vec bend = body.chest.direction({side, -0.8F, -0.6F});
        return Limb{side, shoulder(side), joint(shoulder(side), end, build.arm / 2, bend), end};
    };
    body.arms = {arm(-1, pose.grip ? body.weapon(0, 0, *pose.grip) : hand_at(-1, pose.left_hand)),
                 arm(1, hand)};
}

/// Lets every joint drop to the floor and slide outwards, as when nothing holds the bones together.
void crumble_to_heap(const Build& build, Body& body) {
    const float amount = body.pose.crumble;
    const auto drop = [&](Vec& point, Vec rest) {
        point = glm::mix(point, body.ground(rest * build.leg), amount);
    };
    for (Limb& leg : body.legs) {
        drop(leg.root, {leg.side * 0.2F, 0, 0.1});
        drop(leg.middle, {leg.side * 0.6F, 0.3F + leg.side * 0.15F, 0.12});
        drop(leg.end, {leg.side * 0.4F, 0.6F + leg.side * 0.1F, 0.1});
        leg.foot.origin = leg.end - Vec{0, 0, build.ankle};
        leg.foot = leg.foot.rolled(leg.side * 50 * amount);
    }
    for (Limb& arm : body.arms) {
        drop(arm.root, {arm.side * 0.6F, -0.3, 0.15});
        drop(arm.middle, {arm.side * 0.95F, -0.5, 0.1});
        drop(arm.end, {arm.side * 1.1F, -0.05, 0.1});
    }
    drop(body.hips.origin, {0, 0.1, 0.1});
    drop(body.chest.origin, {0, 0.2, 0.1});
    body.chest = body.chest.pitched(72 * amount);
    body.hips = body.hips.pitched(60 * amount);
    // The head lands last, and rolls towards the viewer.
    body.head.origin = glm::mix(body.head.origin, Vec{0.5, -0.95, 0.25} * build.leg, amount * amount);
    if (amount > 0.5F) body.head.axes = camera_friendly(270).pitched(8).axes;
    body.head = body.head.rolled(28 * amount);
    // The weapon drops across the front of the heap.
    const float side = body.facing.away() ? 1.0F : -1.0F;
    const Vec hilt{side * build.weapon * 0.3F, -1.5F * build.leg, 1};
    body.weapon_length = glm::mix(body.weapon_length, build.weapon, amount);
    const Vec lying{-side, 0.2, 0};
    body.weapon = aimed(glm::mix(body.weapon.origin, hilt, amount),
                        across_screen(glm::mix(body.weapon.axes[2], lying, amount)));
}

}  // namespace

Place camera_friendly(float yaw) {
    const float turn = sine(yaw) < 0.3F ? 30.0F : 10.0F;
    return Place{}.pitched(-15).yawed(yaw - 90 - turn * std::pow(cosine(yaw), 3.0F));
}

Body posed(const Build& build, const Pose& pose, const Facing& facing) {
    const float yaw = yaw_when_fallen(facing.yaw, pose.fall);
    Body body{pose, facing};
    body.ground =
        Place{}.yawed(yaw - 90).moved(Vec{0, 1.25, 0.3} * build.leg * pose.fall).pitched(88 * pose.fall);
    // Leaning along the line of sight only hides the body behind the head, and twisting hides the weapon.
    const float end_on = sine(facing.yaw) * sine(facing.yaw);
    const float leaning = 1 - 0.5F * end_on;
    const float twist = pose.twist * (1 - 0.45F * end_on);
    const Place waist = body.ground.moved(Vec{0, pose.lunge * leaning, 1 + pose.bob} * build.leg);
    // In profile the chest opens towards the viewer, or the far shoulder would loom over the head.
    const float opening = -24 * std::pow(cosine(facing.yaw), 7.0F) * (1 - pose.fall);
    body.hips = waist.yawed(twist * 0.4F + opening);
    body.chest = waist.pitched(-pose.lean * leaning).rolled(pose.tilt).yawed(twist + opening);
    body.head = camera_friendly(yaw + pose.twist * 0.1F * (1 - pose.fall))
                    .pitched(80 * pose.fall - pose.lean * 0.15F - pose.nod)
                    .rolled(pose.tilt);
    body.head.origin = body.chest(build.head);
    body.legs = {posed_leg(build, body, -1, pose.left_foot), posed_leg(build, body, 1, pose.right_foot)};
    place_arms_and_weapon(build, body);
    if (pose.crumble > 0) crumble_to_heap(build, body);
    body.head = Model().snapped(body.head);
    return body;
}

void Body::add_effects(Model& model) const {
    for (const Effect& effect : pose.effects) effect(model, *this);
}

void stamp_eyes(Model& model, const Place& head, Vec right_eye, const Stamp& eye, const Stamp& narrow_eye) {
    for (const float side : {-1.0F, 1.0F}) {
        const float towards_viewer = seen(head.direction({side * 0.46F, 0.88F, 0})).z;
        if (towards_viewer < 0.15F) continue;
        Stamp stamp = towards_viewer > 0.5F ? eye : narrow_eye;
        stamp.mirrored = side > 0;
        model.stamp(head(right_eye * Vec{side, 1, 1}), stamp);
    }
}

}  // namespace forge
