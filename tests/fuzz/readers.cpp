#include "tests/fuzz/readers.hpp"

#include <algorithm>
#include <fstream>
#include <stdexcept>

#include "engine/formats/input_error.hpp"
#include "engine/gfx/font.hpp"
#include "engine/platform/png.hpp"
#include "game/content/mods/layout.hpp"
#include "game/content/mods/link.hpp"
#include "game/content/mods/unpacked.hpp"
#include "game/content/monster_files.hpp"
#include "game/content/puzzles/puzzle_files.hpp"
#include "game/content/room_file.hpp"
#include "game/content/rules_files.hpp"
#include "game/content/tuning_files.hpp"
#include "game/content/workshop/build.hpp"
#include "game/content/workshop/design_files.hpp"
#include "game/headless/runner.hpp"
#include "game/headless/script_mods.hpp"
#include "game/headless/script_writer.hpp"
#include "game/headless/trace.hpp"
#include "game/screens/puzzles/listings.hpp"
#include "game/screens/storage/document.hpp"
#include "game/screens/storage/profile.hpp"
#include "game/view/picture/actors/cast.hpp"
#include "game/view/picture/puzzles/board_view.hpp"
#include "tests/unit/game_files.hpp"

namespace fuzz {
namespace {

namespace fs = std::filesystem;

// What is within the limits may still be too large to play thousands of times.
constexpr int most_ticks = 40;
constexpr int largest_horde = 50;
constexpr float largest_floor = 41 * 41;

struct OutOfTicks {};

void unless_refused(const auto& action) {
    try {
        action();
    } catch (const formats::InputError&) {
    } catch (const headless::FailedExpectation&) {
    } catch (const OutOfTicks&) {
    }
}

void require(bool holds, const char* promise) {
    if (!holds) throw std::logic_error{promise};
}

void require_finite_places(const sim::World& world) {
    for (const sim::Actor* actor : world.actors())
        require(std::isfinite(actor->position.x + actor->position.y), "every actor is somewhere");
}

void play(const headless::Script& script, std::shared_ptr<const sim::Rules> rules) {
    headless::Session session{std::move(rules), script.start};
    const auto after_tick = [&] {
        require_finite_places(session.world());
        if (session.ticks() == 1) std::ignore = headless::trace_line(session);
        if (session.ticks() == most_ticks) throw OutOfTicks{};
    };
    headless::Runner{script, session, after_tick}.run();
}

headless::Script skirmish(std::string_view cast = "") {
    return headless::parse_script(
        "tellblade 1\n" + std::string{cast} +
            "press up\ntap skill\nwait 22\ntap dash\ntap attack\npress right\nwait 20",
        "skirmish.tick", test::roster());
}

/// `parse` must give back the same from the text that the game would save.
void read_and_save_again(std::string_view text, const auto& parse) {
    unless_refused([&] {
        const auto value = parse(text, "input");
        bool same = false;
        unless_refused([&] { same = parse(screens::to_text(value), "input") == value; });
        require(same, "what is saved reads back the same");
    });
}

void feed_save(std::string_view text) {
    read_and_save_again(text, screens::parse_settings);
    // No mutation would ever keep a checksum right.
    const std::string sealed = screens::with_checksum(std::string{text});
    read_and_save_again(sealed, screens::parse_records);
    read_and_save_again(sealed, screens::parse_saved_run);
}

void feed_zip(std::string_view bytes) {
    const formats::Files files = formats::unzip(bytes, "input", content::link_limits);
    bool holds = false;
    unless_refused([&] {
        const content::Unpacked unpacked{files, "input"};
        const auto is_inside = [&](const auto& file) {
            const fs::path path = fs::weakly_canonical(unpacked.folder() / file.first);
            return path.string().starts_with(unpacked.folder().string() + '/') &&
                   file_size(path) == file.second.size();
        };
        holds =
            std::ranges::all_of(files, is_inside) && formats::unzip(formats::zip(files), "input") == files;
    });
    require(holds, "what is unzipped can be written inside one folder, and zipped again");
    require(!content::mod_among(files, "input").empty(), "a mod has files");
}

}  // namespace

Readers::Readers(fs::path folder) : folder_{std::move(folder)}, assets_{TELLBLADE_SOURCE_DIR "/assets"} {
    fs::create_directories(folder_);
    for (const fs::path linked : {"assets/tiles", "assets/sprites", "tests/ticks/maps"}) {
        fs::remove(folder_ / linked.filename());
        fs::create_directory_symlink(TELLBLADE_SOURCE_DIR / linked, folder_ / linked.filename());
    }
}

void Readers::feed(Target target, std::string_view bytes) {
    unless_refused([&] {
        switch (target) {
            case Target::script: return feed_script(bytes);
            case Target::map: return feed_map(bytes);
            case Target::sheet: return feed_sheet(bytes);
            case Target::save: return feed_save(bytes);
            case Target::tuning: return feed_tuning(bytes);
            case Target::monster: return feed_monster(bytes);
            case Target::puzzle: return feed_puzzle(bytes);
            case Target::design: return feed_design(bytes);
            case Target::zip: return feed_zip(bytes);
            case Target::link: return feed_link(bytes);
        }
    });
}

void Readers::feed_script(std::string_view text) {
    const headless::Script script =
        headless::parse_script(std::string{text}, folder_ / "input", test::roster());
    const auto& settings = script.start.settings;
    const auto side = settings.find("run.arena_side");
    if (side != settings.end() && side->second * side->second > largest_floor) return;
    if (script.start.horde_size <= largest_horde) play(script, rules_for(script.start));
}

void Readers::feed_map(std::string_view bytes) {
    content::RoomFile room = content::read_room(file_of(bytes), assets_);
    room.plan.id = "input";
    if (room.plan.bounds.size().x * room.plan.bounds.size().y <= largest_floor) {
        headless::Script script = skirmish();
        script.start = {sim::Mode::map, room.plan.id};
        play(script, test::rules_with({room.plan}));
    }

    const gfx::TilePainter painter{
        std::move(room.map), [this](const fs::path& file) { return image_at(file); }, gfx::Blending::glow};
    const gfx::Rect corner{painter.bounds().x, painter.bounds().y, 48, 48};
    std::ignore = painter.paint(corner, painter.is_animated(corner) ? 777 : 0);
    for (const content::Prop& prop : room.dressing.props) std::ignore = painter.tile_frames(prop.tile);
}

void Readers::feed_sheet(std::string_view bytes) {
    const gfx::Sheet sheet{file_of(bytes), [this](const fs::path& file) { return image_at(file); }};
    gfx::Image canvas{24, 24};
    for (const auto& [tag, clip] : sheet.layout().tags) {
        sheet.draw(canvas, sheet.looped_frame(clip, 123'456), {12, 20});
        sheet.draw_panel(canvas, sheet.stretched_frame(clip, 0.7F), {-3, 2, 30, 17});
    }
    const gfx::Font font{sheet};
    for (const std::string_view line : font.wrap(bytes.substr(bytes.size() / 2, 40), canvas.width()))
        font.draw(canvas, line, {12, 2}, {.align = gfx::Align::centre, .outline = gfx::rgb(0)});
}

void Readers::feed_tuning(std::string_view text) {
    headless::Script script = skirmish(
        "spawn slime 1 -2\nspawn skeleton -2 -2\nspawn sentinel 0 -3\nspawn archer 3 3\nspawn bat -3 0\n"
        "spawn brute 3 -1\nspawn warden -2 3\nspawn mite 1 1\n");
    script.start.settings = content::read_tuning_file(file_of(text), test::roster());
    if (script.start.settings.empty()) return;
    script.start.settings["run.arena_side"] = 10;
    play(script, rules_for(script.start));
}

void Readers::feed_monster(std::string_view text) {
    const fs::path overlay = folder_ / "mine";
    create_directories(overlay / "monsters");
    std::ofstream{overlay / "monsters/toad.toml", std::ios::binary} << text;
    const content::Assets assets{assets_.roots().front(), overlay};
    // As `check` reads it, going on past each fault.
    formats::Findings findings;
    std::ignore =
        content::MonsterChecker{assets}.check(overlay / "monsters/toad.toml", formats::Reporter{findings});

    const auto rules = content::load_rules(assets, {});
    view::Cast{assets}.dress(rules->roster);

    // Long enough for an attack to come to its end, which a skirmish is not.
    constexpr int ticks = 150;
    headless::Session session{rules, {.settings = {{"run.arena_side", 10}}}};
    session.apply(sim::Spawn{"toad", {{0, 1.5F}}});
    session.apply(sim::Spawn{"toad", {{3, 0}}});
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick % 50 == 20) session.apply(input::Change{input::Action::attack, input::Edge::press});
        if (tick % 50 == 21) session.apply(input::Change{input::Action::attack, input::Edge::release});
        session.tick();
    }
    std::ignore = headless::trace_line(session);
}

/// A puzzle's file, and after it its map.
void Readers::feed_puzzle(std::string_view text) {
    const std::size_t map_begins = std::min(text.find("<map"), text.size());
    std::ofstream{folder_ / "input.toml", std::ios::binary} << text.substr(0, map_begins);
    std::ofstream{folder_ / "input.tmx", std::ios::binary} << text.substr(map_begins);
    screens::Attempt attempt{content::puzzles::read_puzzle(folder_ / "input.toml", assets_), assets_,
                             test::game_rules()};
    const std::vector<content::puzzles::Edit> edits = attempt.board().possible_edits();
    if (!edits.empty()) attempt.make(edits[text.size() % edits.size()]);
    attempt.go_to(most_ticks);
    require_finite_places(attempt.world());

    static const view::Art art{test::shipped_assets(), content::Catalogue{test::shipped_assets(), "en"}};
    art.dress(attempt.world().rules().roster);
    view::puzzles::BoardView{art, {0, 0, 640, 133}}.show(attempt.board(), attempt.world());
    std::ignore = screens::CodePage{screens::listings_of(attempt), art.font};
}

/// A monster's file, and after it any map, as a guest of the Workshop. What it opens, it must be able to
/// keep.
void Readers::feed_design(std::string_view text) {
    using namespace content::workshop;
    static const Supplies supplies{test::shipped_assets(), test::game_rules()};
    const std::size_t map_begins = std::min(text.find("<map"), text.size());
    formats::Files files{{"monsters/toad.toml", std::string{text.substr(0, map_begins)}}};
    if (map_begins < text.size()) files.emplace("rooms/toad.tmx", text.substr(map_begins));
    const content::Unpacked guest{files, "guest"};
    const Design design = read_design(guest.folder(), supplies.assets);
    if (const Build built = build(design, supplies); built.rules) {
        headless::Session session{built.rules, built.start};
        for (int tick = 0; tick < most_ticks; ++tick) session.tick();
    }
    const content::Unpacked kept{files_of(design), "kept"};
    try {
        std::ignore = read_design(kept.folder(), supplies.assets);
    } catch (const formats::InputError& error) {
        require(false, error.what());
    }
}

/// As it is pasted, and as a script carries it.
void Readers::feed_link(std::string_view text) {
    unless_refused([&] {
        const formats::Files files = content::read_link(text);
        require(content::is_link(text) && content::fits_in_link(files), "what is read is a link");
    });
    std::ignore = headless::assets_for_script(file_of(text), assets_);
}

fs::path Readers::file_of(std::string_view bytes) const {
    fs::path file = folder_ / "input";
    std::ofstream{file, std::ios::binary} << bytes;
    return file;
}

std::shared_ptr<const sim::Rules> Readers::rules_for(const sim::RoomStart& start) {
    constexpr std::size_t most_kept = 100;
    if (rules_.size() > most_kept) rules_.clear();
    const std::pair key{start.mode, start.room};
    if (!rules_.contains(key)) rules_.emplace(key, content::load_rules(assets_, start));
    return rules_.at(key);
}

gfx::Image Readers::image_at(const fs::path& file) {
    const fs::path real = fs::weakly_canonical(file);
    if (!images_.contains(real)) images_.emplace(real, platform::load_image(file));
    return images_.at(real);
}

}  // namespace fuzz
