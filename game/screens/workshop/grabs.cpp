#include "game/screens/workshop/grabs.hpp"

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

#include "game/content/workshop/names.hpp"
#include "game/screens/workshop/lines.hpp"
#include "game/screens/workshop/sheets.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

using namespace content::workshop;
using sim::Area;
using sim::AttackVerb;
using sim::Vec;
using sim::files::Parameter;

double rounded(float value, double step, double least, double most) {
    return std::clamp(std::round(value / step) / (1 / step), least, most);
}

/// The knobs of a kind's numbers lie round where its first piece starts, so that they hold still.
class KnobMaker {
public:
    KnobMaker(Bench& bench, const Piece& piece, std::vector<Grab>& grabs)
        : bench_{bench}, grabs_{grabs}, from_{piece.at}, way_{input::unit_vector(piece.facing)} {
        // The room is too low for a long reach up or down.
        if (std::abs(way_.x) < 1)
            way_ = {from_.x > bench.design().ground->plan.bounds.size().x / 2 ? -1 : 1, 0};
        side_ = {0, from_.y < 4.5F ? 1 : -1};
    }

    void add_of_state(int place) {
        const State& state = kind_.states.at(place);
        const sim::files::Verb* verb = state.verb();
        if (verb == nullptr) return;
        const auto value = [&](Parameter parameter) {
            return static_cast<float>(parameter_of(kind_, state, parameter));
        };
        const auto setter = [&](Parameter parameter) -> Setter {
            return [name = kind_.name, place, parameter](Design& design, double number) {
                keys_at(design, name, {Where::state, place})[std::string{fsm::name_of(parameter)}] = number;
            };
        };
        if (verb->attack)
            add_attack(*verb->attack, value(Parameter::reach), value(Parameter::spread),
                       setter(Parameter::reach), setter(Parameter::spread));
        for (const sim::files::Usual& usual : verb->parameters) {
            if (usual.parameter == Parameter::range ||
                (usual.parameter == Parameter::distance && !verb->attack))
                add_ring(bench_.catalogue.name("number", fsm::name_of(usual.parameter)),
                         value(usual.parameter), setter(usual.parameter));
        }
    }

    /// True if the row asks what it sees.
    bool add_of_row(int row) {
        const Condition condition = condition_of(kind_.rows.at(row), kind_.senses);
        add_of_part(condition, row, {});
        return std::ranges::any_of(condition.terms(), [](const Term& term) {
            return term.sense == "sees" || term.sense == "has_target";
        });
    }

    void add_sight() {
        const auto value = [&](const char* key) {
            return static_cast<float>(
                number_in(kind_.top, key).value_or(content::monsters::usual_basic(key)));
        };
        const auto setter = [&](const char* key) -> Setter {
            return [name = kind_.name, key](Design& design, double number) {
                keys_at(design, name, {Where::top})[key] = number;
            };
        };
        const Area cone{Area::Shape::cone, from_, way_, value("notice_range"), value("sight_degrees")};
        add_length(Grab::Sort::sight, bench_.catalogue.text("number.notice_range"), cone.reach, 0,
                   setter("notice_range"), cone);
        add_angle(Grab::Sort::sight, bench_.catalogue.text("number.sight_degrees"), cone,
                  setter("sight_degrees"));
        const Area kept_in_mind{Area::Shape::cone, from_, way_, value("give_up_range"), 360};
        add_length(Grab::Sort::distance, bench_.catalogue.text("number.give_up_range"), kept_in_mind.reach, 0,
                   setter("give_up_range"), kept_in_mind);
    }

private:
    using Setter = std::function<void(Design&, double)>;

    [[nodiscard]] Vec in_the_room(Vec place) const {
        const physics::Box bounds = bench_.design().ground->plan.bounds;
        return glm::clamp(place, bounds.low + Vec{0.3F, 1.6F}, bounds.high - Vec{0.3F, 1.3F});
    }

    void add(Grab::Sort sort, Vec at, const std::string& name, const std::string& value, const Setter& set,
             std::function<double(Vec)> measure, std::optional<Area> area = {}) {
        grabs_.push_back(
            {sort,
             in_the_room(at),
             name + ": " + value,
             [set, measure = std::move(measure)](Design& design, Vec to) { set(design, measure(to)); },
             {},
             area});
    }

    void add_length(Grab::Sort sort, const std::string& name, float length, float aside, const Setter& set,
                    std::optional<Area> area) {
        aside = std::min(aside, length * 0.7F);
        const Vec at = from_ + way_ * std::sqrt(length * length - aside * aside) - side_ * aside;
        add(
            sort, at, name, amount_words(bench_.catalogue, length, Unit::metres), set,
            [from = from_](Vec to) { return rounded(glm::distance(to, from), 0.1, 0.1, 100); }, area);
    }

    void add_angle(Grab::Sort sort, const std::string& name, const Area& cone, const Setter& set) {
        const float half = glm::radians(cone.spread / 2);
        const Vec edge = way_ * std::cos(half) + side_ * std::sin(half);
        add(sort, from_ + edge * std::min(cone.reach, 2.5F), name,
            amount_words(bench_.catalogue, cone.spread, Unit::degrees), set,
            [from = from_, way = way_](Vec to) {
                return rounded(2 * glm::degrees(std::acos(
                                       std::clamp(glm::dot(sim::unit_or(to - from, way), way), -1.0F, 1.0F))),
                               5, 5, 360);
            });
    }

    void add_ring(const std::string& name, float radius, const Setter& set) {
        add_length(Grab::Sort::distance, name, radius, 0.7F * static_cast<float>(++rings_), set,
                   Area::circle(from_, radius));
    }

    void add_attack(AttackVerb verb, float reach, float spread, const Setter& set_reach,
                    const Setter& set_spread) {
        using enum AttackVerb;
        const auto is_one_of = [&](std::initializer_list<AttackVerb> verbs) {
            return std::ranges::count(verbs, verb) > 0;
        };
        Area area{Area::Shape::lane, from_, way_, reach, spread};
        if (is_one_of({cone, combo, volley})) area.shape = Area::Shape::cone;
        if (is_one_of({burst, fire_ring})) area = Area::circle(from_, reach);
        if (is_one_of({slam, leap, lob, emerge, mend, eruption}))
            area = Area::circle(from_ + way_ * reach, spread / 2);
        add_length(Grab::Sort::reach, bench_.catalogue.text("number.reach"), reach, 0, set_reach, area);

        const std::string name = bench_.catalogue.text("number.spread");
        if (is_one_of({burst, fire_ring})) return;
        if (area.shape == Area::Shape::cone) return add_angle(Grab::Sort::reach, name, area, set_spread);
        const Vec middle = from_ + way_ * (area.shape == Area::Shape::lane ? reach / 2 : reach);
        add(Grab::Sort::reach, middle + side_ * spread / 2.0F, name,
            amount_words(bench_.catalogue, spread, Unit::metres), set_spread,
            [middle](Vec to) { return rounded(2 * std::abs(to.y - middle.y), 0.1, 0.1, 100); });
    }

    void add_of_part(const Condition& part, int row, const Condition::Path& path) {
        for (int number = 0; number < std::ssize(part.parts); ++number) {
            Condition::Path inner = path;
            inner.push_back(number);
            add_of_part(part.parts[number], row, inner);
        }
        if (part.form != Condition::Form::term) return;
        const std::optional<Parameter> parameter = find_sense(part.term.sense)->parameter;
        const double metres = bench_.words().number_of(part.term, kind_.target_of(row));
        if ((parameter != Parameter::distance && parameter != Parameter::range) ||
            metres >= sim::files::anywhere)
            return;
        add_ring(bench_.catalogue.name("sense", part.term.sense), static_cast<float>(metres),
                 [name = kind_.name, row, path](Design& design, double number) {
                     change_condition(design, name, {{Where::row, row}}, [&](Condition& whole) {
                         whole.at(path).term.number = number_text(number);
                     });
                 });
    }

    Bench& bench_;
    const Kind& kind_ = bench_.kind();
    std::vector<Grab>& grabs_;
    Vec from_;
    Vec way_;
    Vec side_{};
    int rings_ = 0;
};

}  // namespace

std::vector<Grab> grabs_of(Bench& bench) {
    std::vector<Grab> grabs;
    const Design& shown = bench.design();
    const Piece* own = shown.find_piece(bench.kind().name);
    if (const auto& spot = bench.cursor.spot(); own != nullptr && spot) {
        KnobMaker knobs{bench, *own, grabs};
        const bool is_a_state = spot->kind == content::puzzles::EditKind::actions;
        if (bench.panel.sheet().is_about_sight || (!is_a_state && knobs.add_of_row(spot->place.number))) {
            knobs.add_sight();
        } else if (is_a_state) {
            knobs.add_of_state(spot->place.number);
        }
    }

    const auto stander = [](auto place_in) {
        return [place_in](Design& design, Vec to) {
            if (is_vacant(design, to)) place_in(design) = tile_of(to);
        };
    };
    grabs.push_back({Grab::Sort::body, shown.hero, bench.text("hero"),
                     stander([](Design& design) -> Vec& { return design.hero; }), hero_sheet(bench)});
    for (int piece = 0; piece < std::ssize(shown.pieces); ++piece)
        grabs.push_back({Grab::Sort::body, shown.pieces[piece].at,
                         view::monster_name(bench.catalogue, shown.pieces[piece].kind),
                         stander([piece](Design& design) -> Vec& { return design.pieces.at(piece).at; }),
                         piece_sheet(bench, piece)});
    for (int block = 0; block < std::ssize(shown.blocks); ++block)
        grabs.push_back({Grab::Sort::block, shown.blocks[block], bench.text("block"),
                         stander([block](Design& design) -> Vec& { return design.blocks.at(block); }),
                         block_sheet(bench, block)});
    for (int mark = 0; mark < std::ssize(shown.marks); ++mark) {
        for (int corner = 0; corner < std::ssize(shown.marks[mark].points); ++corner) {
            const auto move = [mark, corner](Design& design, Vec to) {
                if (is_floor(design, tile_of(to))) design.marks.at(mark).points.at(corner) = tile_of(to);
            };
            grabs.push_back({Grab::Sort::corner, shown.marks[mark].points[corner], bench.text("corner"), move,
                             corner_sheet(bench, mark, corner)});
        }
    }
    return grabs;
}

}  // namespace screens
