#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fsm/formula.hpp>
#include <fsm/names.hpp>

#include "game/content/assets.hpp"
#include "game/view/picture/colors.hpp"

// What each event looks like, as `effects.toml` says. That file explains its keys.
namespace view::effects {

inline constexpr std::string_view table_file = "effects.toml";

/// What can happen besides the simulation's events.
inline constexpr std::string_view blade_cuts = "blade_cuts";
inline constexpr std::string_view mana_is_low = "mana_is_low";

enum class Shape : std::uint8_t {
    spark,
    mote,
    chunk,
    puff,
    star,
    flash,
    shockwave,
    blow,
    beam,
    lightning,
    scar,
    teeth,
    needle,
    number,
    remark,
    shake,
    group
};
enum class Place : std::uint8_t { event, front, contact, area };
enum class Toward : std::uint8_t { down, up, ahead, back };

/// A line's numbers. Each shape reads those that it needs.
enum class Key : std::uint8_t {
    along,
    lift,
    height,
    count,
    speed,
    ticks,
    spread,
    scatter,
    size,
    degrees,
    strength,
    tone
};

/// What is true of the moment, beside the event's own fields.
enum class Fact : std::uint8_t {
    hero,
    by_hero,
    ally,
    large,
    ghost,
    crowded,
    horde,
    round,
    size,
    height,
    bulk,
    area,
    tilt,
    verb,
    sheet,
    origin
};

/// `base + times * of`, where `of` is a fact, a field or an enchantment.
struct Amount {
    float base = 0;
    float times = 0;
    std::string of;
};

/// `name` alone holds if that is not 0.
struct Test {
    std::string name;
    std::vector<std::string> words;  ///< It must be one of these, if there are any.
    float above = 0;
};

/// Where a line gets its colours.
enum class Colors : std::uint8_t {
    named,
    own,    ///< From the actor's picture.
    whose,  ///< Those of whose attack it is.
};

struct Line {
    Shape shape{};
    std::string name;  ///< Of the group, or of the remark.
    fsm::Formula<Test> when;
    Place place = Place::event;
    Toward toward = Toward::down;
    std::optional<view::colors::Ramp> ramp;  ///< Otherwise that of the line that used its group.
    Colors colors = Colors::named;
    std::array<Amount, fsm::names<Key>.size()> amounts;
};

class Table {
public:
    /// A mod's lists replace earlier ones of the same name. Throws `formats::InputError`.
    explicit Table(const content::Assets& assets);
    /// The built-in table, and that file alone.
    Table(const content::Assets& assets, const std::filesystem::path& mods_file);

    /// For a type of event, or a group. Empty if there are none.
    [[nodiscard]] const std::vector<Line>& lines(std::string_view name) const;

private:
    void read(const std::filesystem::path& file);

    std::map<std::string, std::vector<Line>, std::less<>> lists_{{"", {}}};
};

}  // namespace view::effects
