#include "game/view/picture/effects/moment.hpp"

#include <algorithm>
#include <cmath>

#include "game/sim/monsters/fighter.hpp"
#include "game/sim/scene/event.hpp"

namespace view::effects {
namespace {

class FieldFinder final : public sim::EventFields {
public:
    explicit FieldFinder(std::string_view name) : name_{name} {}

    void add(std::string_view name, sim::EventField value) override {
        if (name == name_) found = value;
    }
    void add_detail(std::string_view name, sim::EventField value) override { add(name, value); }

    std::optional<sim::EventField> found;

private:
    std::string_view name_;
};

float number_in(int whole) { return static_cast<float>(whole); }
float number_in(bool truth) { return truth ? 1 : 0; }
float number_in(float real) { return real; }
float number_in(std::string_view word) { return word.empty() ? 0 : 1; }
float number_in(sim::ActorId actor) { return actor ? 1 : 0; }

}  // namespace

Moment::Moment(const sim::Event& its_event, const sim::World& world, const Art& art, bool crowded)
    : event{its_event}, world_{world}, art_{art}, actor_{world.find(its_event.actor)}, crowded_{crowded} {}

bool Moment::passes(const Test& test) const {
    if (test.words.empty()) return number(test.name) > test.above;
    const std::optional<sim::EventField> value = field(test.name);
    const auto* word = value ? std::get_if<std::string_view>(&*value) : nullptr;
    return word != nullptr && std::ranges::count(test.words, *word) > 0;
}

float Moment::value_of(const Amount& amount) const {
    return amount.of.empty() ? amount.base : amount.times * number(amount.of) + amount.base;
}

Pixels Moment::place_of(Place place) const {
    const Pixels at = event.at * pixels_per_metre;
    const Pixels front = at - direction() * fact(Fact::size);
    switch (place) {
        case Place::front: return front;
        // On the side that the blow came from, so that it lies between the fighters and hides neither.
        case Place::contact: return front - Pixels{0, std::min(fact(Fact::height) / 2, 18.0F)};
        case Place::area: return event.area() != nullptr ? event.area()->origin * pixels_per_metre : at;
        case Place::event: break;
    }
    return at;
}

Pixels Moment::direction() const { return event.area() != nullptr ? event.area()->aim : event.direction(); }

colors::Ramp Moment::own_colors() const {
    colors::Ramp ramp = colors::steel;
    if (costume() == nullptr) return ramp;
    const gfx::Sheet& sheet = costume()->sheet();
    const formats::Area area = sheet.layout().frames[costume()->resting_frame()].area;
    for (int tone = 0; tone < 4 && !area.empty(); ++tone) {
        const gfx::Color sample =
            sheet.image().at(area.x + area.width / 2, area.y + area.height * (tone + 1) / 6);
        ramp.at(tone) = sample.a > 0 ? sample : ramp.at(std::max(tone - 1, 0));
    }
    return ramp;
}

Whose Moment::whose() const {
    if (actor_ != nullptr && actor_->role == sim::Role::hero) return Whose::heros;
    const auto* fighter = dynamic_cast<const sim::Fighter*>(actor_);
    if (fighter == nullptr) return Whose::threat;
    // A geyser may burst when its maker has gone on to another attack.
    const auto* strike = event.as<sim::event::Strike>();
    if (strike != nullptr && fighter->side == sim::Side::enemy)
        return strike->is_given ? Whose::given : Whose::threat;
    return whose_is(*fighter);
}

std::optional<sim::EventField> Moment::field(std::string_view name) const {
    if (name == fsm::name_of(Fact::origin))
        return action() ? std::string_view{action()->species->look.sprite} : std::string_view{};
    if (name == fsm::name_of(Fact::verb)) return verb();
    if (name == fsm::name_of(Fact::sheet)) {
        const auto* monster = dynamic_cast<const sim::Fighter*>(actor_);
        if (monster != nullptr) return std::string_view{monster->species.look.sprite};
        return actor_ != nullptr ? actor_->kind() : std::string_view{};
    }
    FieldFinder finder{name};
    event.list_fields(finder);
    return finder.found;
}

std::optional<sim::Move> Moment::action() const {
    const auto* fighter = dynamic_cast<const sim::Fighter*>(actor_);
    if (fighter == nullptr) return std::nullopt;
    return fighter->current_move().value_or(sim::Move{&fighter->species, fighter->state().current});
}

std::string_view Moment::verb() const {
    const std::optional<sim::Move> shown = action();
    if (!shown) return {};
    const std::vector<sim::Look::Clip>& clips = shown->species->look.clips;
    return shown->state < std::ssize(clips) ? clips[shown->state].verb : "";
}

float Moment::number(std::string_view name) const {
    const auto& facts = fsm::names<Fact>;
    if (const auto place = std::ranges::find(facts, name) - facts.begin(); place < std::ssize(facts))
        return fact(static_cast<Fact>(place));
    if (const auto value = field(name))
        return std::visit([](auto typed) { return number_in(typed); }, *value);
    const std::optional<sim::Enchantment> enchantment = sim::find_enchantment(name);
    return enchantment ? static_cast<float>(sim::stacks_of(world_.hero(), *enchantment)) : 0;
}

float Moment::fact(Fact which) const {
    constexpr float large_radius = 0.6F;
    const auto truth = [](bool holds) { return holds ? 1.0F : 0.0F; };
    const sim::ActorId hero = world_.hero().id;
    const float radius = actor_ != nullptr ? actor_->radius : 0;
    const float size = radius * pixels_per_metre;
    switch (which) {
        case Fact::hero: return truth(event.actor == hero);
        case Fact::by_hero: return truth(event.actor == hero || field("from") == sim::EventField{hero});
        case Fact::ally: return truth(actor_ != nullptr && actor_->side == sim::Side::ally);
        case Fact::large: return truth(radius > large_radius || event.actor == hero);
        case Fact::ghost: return truth(actor_ != nullptr && actor_->role == sim::Role::echo);
        case Fact::crowded: return truth(crowded_);
        case Fact::horde: return truth(world_.mode().has_swarm());
        case Fact::round:
            return truth(event.area() != nullptr && event.area()->shape == sim::Area::Shape::circle);
        case Fact::size: return size;
        case Fact::height: return costume() != nullptr ? static_cast<float>(costume()->height()) : 0;
        case Fact::bulk: return std::floor(size * size / 10);
        case Fact::area: return event.area() != nullptr ? event.area()->reach * pixels_per_metre : 0;
        case Fact::tilt: return static_cast<float>(world_.now() % 90 * 37 % 90);
        case Fact::verb:
        case Fact::sheet:
        case Fact::origin: break;  // They are words.
    }
    return 0;
}

const Costume* Moment::costume() const {
    return actor_ != nullptr && actor_->role != sim::Role::fixture ? &art_.costume(*actor_) : nullptr;
}

}  // namespace view::effects
