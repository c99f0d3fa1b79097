#include "game/screens/workshop/gallery.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/content/puzzles/puzzle_files.hpp"
#include "game/content/workshop/design_files.hpp"
#include "game/screens/puzzles/puzzle_room.hpp"
#include "game/view/picture/charts/painter.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "game/view/picture/workshop/figures.hpp"

namespace screens {
namespace {

using namespace content::workshop;
namespace colors = view::colors;

constexpr gfx::Rect page{25, 30, 590, 298};
constexpr gfx::Point card_size{59, 58};
constexpr int heading_height = 14;
constexpr gfx::Color card_ground = gfx::rgb(0x2c2a54);

gfx::Image card_picture(const view::Art& art, const Kind& kind) {
    return view::workshop::thumbnail_of(art, kind, card_size - gfx::Point{6, 17}, card_ground);
}

}  // namespace

Gallery::Gallery(const Services& services, const Supplies& supplies)
    : services_{services}, supplies_{supplies} {
    add_works();
    add_starters();
    add_puzzles();
    lay_out();
}

void Gallery::add_works() {
    const auto& user_folder = services_.launch.user_folder;
    for (const std::filesystem::path& folder :
         user_folder ? works_in(*user_folder) : std::vector<std::filesystem::path>{}) {
        const auto find_look = [this](Card& card) {
            const Design design = read_design(card.folder, supplies_.assets);
            const Kind* main = design.find_kind(design.name);
            card.picture = card_picture(services_.art, main != nullptr ? *main : design.kinds.front());
            if (main != nullptr && !main->title().empty()) card.name = main->title();
            if (design.puzzle && design.puzzle->contains("title"))
                card.name = word_in(*design.puzzle, "title");
        };
        cards_.push_back({"own", view::monster_name(catalogue_, folder.filename().string()),
                          catalogue_.text("workshop.gallery.own.help"),
                          [this, folder] { return Work::from_shelf(folder, supplies_.assets); }, folder,
                          find_look});
    }
}

void Gallery::add_starters() {
    for (const Starter& starter : supplies_.starters) {
        const std::string lore = fmt::format("monster.{}.lore", starter.kind);
        cards_.push_back(
            {.section = starter.is_an_example ? "examples" : "monsters",
             .name = view::monster_name(catalogue_, starter.kind),
             .help = catalogue_.text(
                 starter.is_an_example && catalogue_.has(lore) ? lore : "workshop.gallery.monsters.help"),
             .open =
                 [this, &starter] {
                     return Work{in_the_ready_room({kind_of(starter, supplies_.assets)}, supplies_.assets)};
                 },
             .find_look =
                 [this, &starter](Card& card) {
                     card.picture = card_picture(services_.art, kind_of(starter, supplies_.assets));
                 }});
    }
    cards_.push_back({"examples", catalogue_.text("workshop.gallery.link"),
                      catalogue_.text("workshop.gallery.link.help")});
}

void Gallery::add_puzzles() {
    std::vector<content::puzzles::Heading> headings;
    for (const std::filesystem::path& file : content::puzzles::puzzle_files(supplies_.assets))
        std::ignore = fault_in([&] {
            headings.push_back(content::puzzles::read_heading(file));
        });  // The puzzles' map tells of it.
    content::puzzles::sort_as_played(headings);
    for (const content::puzzles::Heading& heading : headings) {
        if (&heading != headings.data() && !services_.profile.solved_puzzles().contains(heading.name))
            continue;
        const auto copy = [this, file = heading.file] {
            return copy_of_puzzle(file, supplies_.assets, catalogue_);
        };
        cards_.push_back({.section = "puzzles",
                          .name = puzzle_text(catalogue_, heading, "title"),
                          .help = catalogue_.text("workshop.gallery.puzzles.help"),
                          .open = [copy] { return Work{copy()}; },
                          .find_look =
                              [this, copy](Card& card) {
                                  card.picture = card_picture(services_.art, copy().kinds.front());
                              }});
    }
}

void Gallery::lay_out() {
    gfx::Point pen{0, -card_size.y};
    for (std::size_t number = 0; number < cards_.size(); ++number) {
        const bool begins_a_section = number == 0 || cards_[number].section != cards_[number - 1].section;
        if (begins_a_section || pen.x + card_size.x > page.width)
            pen = {0, pen.y + card_size.y + (begins_a_section ? heading_height : 0)};
        cards_[number].place = pen;
        pen.x += card_size.x;
    }
}

gfx::Rect Gallery::area_of(const Card& card) const {
    return {page.x + card.place.x, page.y + card.place.y - scroll_, card_size.x - 2, card_size.y - 2};
}

bool Gallery::is_in_view(const Card& card) const {
    return area_of(card).y >= page.y && area_of(card).bottom() <= page.bottom();
}

bool Gallery::choose(int card) {
    if (card < 0 || card >= std::ssize(cards_) || card == chosen_) return false;
    chosen_ = card;
    asks_to_remove_ = false;
    scroll_ =
        std::clamp(scroll_, chosen().place.y + card_size.y - page.height, chosen().place.y - heading_height);
    return true;
}

bool Gallery::move(EditorKey way) {
    if (way <= EditorKey::right) return choose(chosen_ + (way == EditorKey::left ? -1 : 1));
    int nearest = -1;
    const auto cost = [&](int card) {
        const gfx::Point gap = glm::abs(cards_[card].place - chosen().place);
        return gap.y * page.width + gap.x;
    };
    for (int card = 0; card < std::ssize(cards_); ++card) {
        const int ahead = (cards_[card].place.y - chosen().place.y) * (way == EditorKey::up ? -1 : 1);
        if (ahead > 0 && (nearest < 0 || cost(card) < cost(nearest))) nearest = card;
    }
    return choose(nearest);
}

bool Gallery::choose_at(gfx::Point point) {
    const auto card = std::ranges::find_if(
        cards_, [&](const Card& one) { return is_in_view(one) && area_of(one).contains(point); });
    choose(static_cast<int>(card - cards_.begin()));
    return card != cards_.end();
}

bool Gallery::remove_chosen() {
    if (chosen().folder.empty() || !std::exchange(asks_to_remove_, true)) return false;
    asks_to_remove_ = false;
    bool is_gone = false;
    if (services_.notices.attempt([&] { is_gone = remove_work(chosen().folder); }) && !is_gone)
        services_.notices.tell(
            catalogue_.text("workshop.gallery.by_hand", {{"folder", chosen().folder.string()}}));
    if (!is_gone) return false;
    cards_.erase(cards_.begin() + chosen_);
    lay_out();
    return true;
}

void Gallery::update() {
    const auto card =
        std::ranges::find_if(cards_, [this](const Card& one) { return one.find_look && is_in_view(one); });
    // Opening the card tells of a fault.
    if (card != cards_.end()) std::ignore = fault_in([&] { std::exchange(card->find_look, {})(*card); });
}

void Gallery::draw(const view::Widgets& widgets, const EditorKeyNames& keys) {
    constexpr int middle = view::canvas_width / 2;
    const gfx::Font& font = widgets.art.font;
    const view::Preferences small_letters{.large_text = false};
    const view::Widgets small{widgets.canvas, widgets.art, small_letters};
    widgets.veil(200);
    widgets.panel("panel", {12, 2, view::canvas_width - 24, 329});
    widgets.heading(catalogue_.text("title.workshop"), {middle, 12});
    for (const Card& card : cards_) {
        if (!is_in_view(card)) continue;
        const gfx::Rect area = area_of(card);
        if ((&card == cards_.data() || (&card - 1)->section != card.section) &&
            area.y - heading_height >= page.y)
            small.text(catalogue_.text("workshop.gallery." + card.section), {area.x + 1, area.y - 13},
                       colors::arcane[1], gfx::Align::left);
        const bool is_chosen = &card == &chosen();
        view::charts::paint_plate(widgets.canvas, area,
                                  {card_ground, is_chosen ? colors::gold : colors::dim});
        gfx::copy(widgets.canvas, card.picture, card.picture.bounds(), area.corner() + 2);
        if (!card.open) widgets.heading("#", {area.x + area.width / 2, area.y + 14}, colors::muted);
        // A second line covers the figure's feet.
        const std::vector<std::string> lines = view::fitted_lines(font, card.name, area.width - 2, 2);
        const int pitch = font.line_height(card.name);
        int y = area.bottom() - 13 - static_cast<int>(lines.size() - 1) * pitch;
        gfx::fill(widgets.canvas, {area.x + 2, y, area.width - 4, font.line_height()}, {card_ground});
        for (const std::string& line : lines) {
            small.text(line, {area.x + area.width / 2, y}, is_chosen ? colors::gold : colors::text);
            y += pitch;
        }
    }
    if (scroll_ > 0) small.text("↑", {page.right() - 4, page.y - 12}, colors::gold);
    if (!is_in_view(cards_.back())) small.text("↓", {page.right() - 4, page.bottom() - 18}, colors::gold);

    const std::string help =
        asks_to_remove_
            ? catalogue_.text("workshop.gallery.remove",
                              {{"name", chosen().name}, {"key", keys[EditorKey::remove]}})
            : catalogue_.text("puzzles.about", {{"part", chosen().name}, {"about", chosen().help}});
    small.text(view::fitted(font, help, view::canvas_width - 8), {middle, 331},
               asks_to_remove_ ? colors::blood[0] : colors::steel[1]);
    using enum EditorKey;
    std::vector<Prompt> prompts{{{left, right, up, down}, catalogue_.text("menu.choose")},
                                {{pick}, catalogue_.text("menu.select")}};
    if (!chosen().folder.empty()) prompts.push_back({{remove}, catalogue_.text("workshop.key.remove")});
    prompts.push_back({{back}, catalogue_.text("puzzles.key.back")});
    prompts_.draw(small, keys, prompts);
}

}  // namespace screens
