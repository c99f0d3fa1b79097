#include "game/screens/workshop/bench.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/platform/host.hpp"
#include "game/screens/workshop/sheets.hpp"

namespace screens {

using content::puzzles::EditKind;
using content::workshop::Mistake;

Bench::Bench(const Services& its_services, const content::workshop::Supplies& its_supplies, Work its_work)
    : services{its_services}, supplies{its_supplies}, work{std::move(its_work)} {
    work.begin_as(finished(design()));
    const sim::RoomPlan& ground = design().ground->plan;
    view::GameView::Stage stage =
        stage_above_charts(ground, [this](const view::Frame& frame) { draw_floor(frame); });
    corner_ = stage.corner;
    room.picture.set_stage(std::move(stage));

    // The bare room, in case a mistake keeps the design from running.
    auto bare = std::make_shared<sim::Rules>(supplies.rules);
    bare->rooms = {ground};
    room.run({.rules = std::move(bare), .start = {.mode = sim::Mode::map, .room = ground.id}});

    tile = content::workshop::vacant_tile_near(design(), ground.bounds.size() / 2.0F).value_or(design().hero);
    kind_.name = design().name;
    show_design();
    select_state(0);
    machine_.start(*this);
}

std::string Bench::text(std::string_view key, const content::TextArguments& arguments) const {
    return catalogue.text(fmt::format("workshop.{}", key), arguments);
}

Bench::Design Bench::finished(Design design) const {
    content::workshop::tidy(design);
    for (Kind& kind : design.kinds) {
        Kind seated = supplies.stock.whole(kind);
        chart.seat(seated);
        kind.seats = std::move(seated.seats);
    }
    return design;
}

bool Bench::edit(const std::function<void(Design&)>& change) {
    Design next = design();
    change(next);
    if (next == design() || !work.change_to(finished(std::move(next)))) return false;
    show_design();
    return true;
}

bool Bench::edit_kind(const std::function<void(Kind&)>& change) {
    return edit([&](Design& design) { change(*std::ranges::find(design.kinds, kind_.name, &Kind::name)); });
}

void Bench::show_design() {
    content::Texts& titles = services.art.catalogue.monster_titles;
    titles.clear();
    for (const Kind& kind : design().kinds) {
        if (!kind.title().empty()) titles.emplace(kind.name, kind.title());
    }
    built = content::workshop::build(design(), supplies);
    run_the_room();
    judge.reset();
    if (built.rules && built.puzzle) judge.emplace(built.puzzle, supplies);
    show_kind();
}

void Bench::run_the_room() {
    if (!built.rules) return;
    const std::optional<formats::InputError> fault = fault_in([this] { room.run(built); });
    if (!fault) return;
    built.rules.reset();
    built.mistakes.insert(built.mistakes.begin(),
                          {.what = Mistake::What::other, .detail = std::string{fault->cause()}});
}

void Bench::show_kind() {
    const Kind* chosen = design().find_kind(kind_.name);
    kind_ = supplies.stock.whole(chosen != nullptr ? *chosen : design().kinds.front());
    chart.show(kind_, built);
    cursor.refresh();
}

void Bench::choose_kind(const std::string& name) {
    kind_.name = name;
    show_kind();
    select_state(0);
}

void Bench::select_state(int state) {
    if (chart.focus_on(state)) cursor.refresh();
    cursor.go_to({EditKind::actions, {0, state}});
}

void Bench::select_row(int row) {
    if (kind_.source_of(row) != fsm::none) select_state(kind_.source_of(row));
    if (!cursor.go_to({EditKind::conditions, {0, row}})) cursor.go_to({EditKind::arrow, {0, row}});
}

void Bench::go_to_mistake() {
    const Mistake mistake = built.mistakes.at(0);
    panel.close();
    if (!mistake.kind.empty() && mistake.kind != kind_.name) choose_kind(mistake.kind);
    if (mistake.row != fsm::none) open_row(*this, mistake.row);
    if (mistake.state != fsm::none) open_state(*this, mistake.state);
}

void Bench::ask_for(BenchMode next) {
    panel.close();
    wanted_ = next;
}

void Bench::hand_over(const std::string& name, const std::function<std::string()>& make_bytes) const {
    if (!services.launch.user_folder) return services.notices.warn(text("no_folder"));
    services.notices.attempt([&] {
        const std::filesystem::path file = add_export(*services.launch.user_folder, name, make_bytes());
        services.notices.tell(text("exported", {{"file", platform::host::hand_over(file)}}));
    });
}

sim::Vec Bench::place_at(gfx::Point point) const {
    return sim::Vec{point + corner_} / view::pixels_per_metre;
}

std::optional<std::size_t> Bench::grab_at(const std::vector<Grab>& grabs) const {
    if (!floor_area.contains(pointer)) return std::nullopt;
    const sim::Vec place = place_at(pointer);
    const auto is_a_knob = [](const Grab& grab) { return grab.sort <= Grab::Sort::corner; };
    // A body is taken by its figure, which stands above its feet.
    const auto is_on_it = [&](const Grab& grab) {
        const sim::Vec gap = place - grab.at;
        if (is_a_knob(grab)) return glm::length(gap) < 0.25F;
        return std::abs(gap.x) < 0.5F && gap.y < 0.5F &&
               gap.y > (grab.sort == Grab::Sort::body ? -1.2F : -0.9F);
    };
    std::optional<std::size_t> found;
    const auto cost = [&](const Grab& grab) {
        return glm::distance(place, grab.at) + (is_a_knob(grab) ? 0 : 1);
    };
    for (std::size_t number = 0; number < grabs.size(); ++number) {
        if (is_on_it(grabs[number]) && (!found || cost(grabs[number]) < cost(grabs[*found]))) found = number;
    }
    return found;
}

void Bench::press(EditorKey key) {
    // Turning one number up and down, or taking one thing along, is one step to undo.
    const bool goes_on = mode() == BenchMode::in_panel
                             ? key <= EditorKey::right
                             : mode() == BenchMode::moving || mode() == BenchMode::carrying;
    if (!goes_on) work.end_gesture();
    pointer = gfx::Point{-1};
    if (mode() == BenchMode::trying) {
        puzzle->press(key);
    } else if (key <= EditorKey::down) {
        machine_.send(*this, bench_mode::Move{key});
    } else if (key == EditorKey::pick) {
        machine_.send(*this, bench_mode::Pick{});
    } else if (key == EditorKey::back) {
        machine_.send(*this, bench_mode::Back{});
    } else if (key == EditorKey::play) {
        machine_.send(*this, bench_mode::Play{});
    } else {
        machine_.send(*this, bench_mode::Command{key});
    }
    settle();
}

bool Bench::click_a_button(gfx::Point at) {
    const bool is_free =
        mode() == BenchMode::choosing || mode() == BenchMode::pointing || mode() == BenchMode::in_panel;
    const auto tab = std::ranges::find_if(tabs_, [&](const Tab& one) { return one.area.contains(at); });
    if (const std::optional<EditorKey> key = prompts_.key_at(at)) {
        press(*key);
        return true;
    }
    if (!is_free || panel.is_typing()) return false;
    if (const std::optional<EditorKey> tool = tools_.key_at(at)) {
        press(*tool);
    } else if (tab != tabs_.end() && tab->kind.empty()) {
        panel.show(new_kind_sheet(*this));
    } else if (tab != tabs_.end()) {
        tab->kind == kind_.name ? panel.show(kind_sheet(*this)) : panel.close();
        choose_kind(std::string{tab->kind});
    } else if (timeline_.grown(3).contains(at)) {
        room.go_to((at.x - timeline_.x) * room.replay_end() / timeline_.width);
    } else if (remark_area_.contains(at) && !built.mistakes.empty()) {
        go_to_mistake();
    } else {
        return false;
    }
    return true;
}

void Bench::point(platform::MouseEvent event) {
    using enum platform::MouseAction;
    const bool is_wheel = event.action == wheel_up || event.action == wheel_down;
    if (mode() == BenchMode::trying) {
        puzzle->point(event);
        return settle();
    }
    if (const auto key = editor_key_of(event); key && (!is_wheel || mode() == BenchMode::reading))
        return press(*key);
    if (event.action != platform::MouseAction::drag && event.action != release) work.end_gesture();
    if (event.action == click || event.action == move) pressed_at.reset();

    pointer = event.at;
    if (!pressed_at && mode() == BenchMode::in_panel && panel.point(event)) {
        pointer = gfx::Point{-1};
    } else if (event.action == click && !click_a_button(event.at) && !panel.is_typing()) {
        pressed_at = event.at;
        held_grab = grab_at(grabs());
        machine_.send(*this, bench_mode::Press{});
    } else if (is_wheel && mode() == BenchMode::choosing) {
        chart.scroll_by(event.action == wheel_up ? -1 : 1);
        cursor.refresh();
    } else if (event.action == move) {
        machine_.send(*this, bench_mode::Hover{});
    } else if (event.action != click && !is_wheel && pressed_at) {
        event.action == release ? machine_.send(*this, bench_mode::Release{})
                                : machine_.send(*this, bench_mode::Drag{});
    }
    if (event.action == release) pressed_at.reset();
    settle();
}

void Bench::settle() {
    if (const std::optional<BenchMode> next = std::exchange(wanted_, std::nullopt))
        machine_.switch_to(*this, *next);
    machine_.send(*this, bench_mode::Settle{});
}

void Bench::update() {
    ++ticks_;
    machine_.update(*this);
    // Here and not in the edit, so that the edit is on screen first.
    if (mode() != BenchMode::dragging) save();
}

void Bench::save() {
    if (!services.launch.user_folder || work.keeping() != Work::Keeping::unsaved) return;
    const std::filesystem::path before = work.folder();
    if (const auto fault = fault_in([this] { work.save(*services.launch.user_folder); }))
        return services.notices.warn_once(services.notices.about("workshop.not_saved", *fault));
    if (std::error_code error; before != work.folder() && exists(before, error))
        services.notices.tell(text("copied", {{"folder", work.folder().filename().string()}}));
}

}  // namespace screens
