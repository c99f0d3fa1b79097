#pragma once

#include <chrono>
#include <cmath>
#include <random>
#include <vector>

#include <fsm/duration.hpp>

// All that the charts act on, as plain data. Lengths are in pixels, and y grows downward.
namespace shooter {

inline constexpr float arena_width = 560;
inline constexpr float floor_level = 640;  ///< Of the middle of whatever stands on the floor.
inline constexpr float body_radius = 16;
inline constexpr int hero_health = 5;
inline constexpr fsm::Duration tick_length = fsm::Duration{std::chrono::seconds{1}} / 60;

struct Vec {
    float x = 0;
    float y = 0;

    friend Vec operator+(Vec one, Vec other) { return {one.x + other.x, one.y + other.y}; }
    friend Vec operator-(Vec one, Vec other) { return {one.x - other.x, one.y - other.y}; }
    friend Vec operator*(Vec vec, float factor) { return {vec.x * factor, vec.y * factor}; }

    [[nodiscard]] float length() const { return std::hypot(x, y); }
    [[nodiscard]] Vec with_length(float wanted) const {
        return length() > 0 ? *this * (wanted / length()) : Vec{0, wanted};
    }
};

struct Body {
    Vec at;
    Vec velocity;
    int health = 0;

    /// Goes to and fro, and drifts to that height.
    void cruise(float speed, float height, fsm::Duration step) {
        if (at.x < 40 || velocity.x == 0) velocity.x = 1;
        if (at.x > arena_width - 40) velocity.x = -1;
        velocity = {std::copysign(speed, velocity.x), (height - at.y) * 2.5F};
        move(step);
    }

    void move(fsm::Duration step) { at = at + velocity * fsm::seconds(step); }
};

struct Shot {
    Vec at;
    Vec velocity;
    bool hostile = false;
    bool charms = false;
};

struct Blast {
    Vec at;
    float size = 0;
    float age = 0;  ///< From 0 to 1.
};

struct Controls {
    float run = 0;  ///< From -1 to 1.
    bool fire = false;
    bool charm = false;
    bool jump = false;  ///< Only in the frame in which it is pressed.
};

struct World {
    Body hero{{arena_width / 2, floor_level}, {}, hero_health};
    Controls controls;
    std::vector<Shot> shots;
    std::vector<Blast> blasts;
    std::minstd_rand random;
    int shots_fired = 0;
    int score = 0;

    int roll(int sides) { return static_cast<int>(random() % static_cast<unsigned>(sides)); }
};

}  // namespace shooter
