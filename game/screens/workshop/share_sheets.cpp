#include <algorithm>

#include <fmt/format.h>

#include "engine/platform/host.hpp"
#include "game/content/monsters/cpp_writer.hpp"
#include "game/content/workshop/design_files.hpp"
#include "game/headless/replay/timeline_text.hpp"
#include "game/screens/workshop/sheets.hpp"

namespace screens {
namespace {

using namespace content::workshop;

/// False, and it shows the mistake, if the game would refuse the design's files.
bool is_fit_to_export(Bench& bench) {
    if (std::ranges::none_of(bench.built.mistakes, &Mistake::spoils_the_mod)) return true;
    bench.services.notices.tell(bench.text("share.mend_first"));
    bench.go_to_mistake();
    return false;
}

std::string recording_of(const Bench& bench) {
    const auto [timeline, session] = bench.room.whole_fight();
    const Design& design = bench.design();
    return headless::moment_text(timeline, *session, {}, bench.supplies.assets,
                                 {design.name, files_of(design), map_name(design)});
}

void add_keep_line(Bench& bench, Lines& lines, bool leaves) {
    lines.add(leaves ? "workshop.share.keep_and_leave" : "workshop.share.keep", [&bench, leaves] {
        bench.work.keep();
        leaves ? bench.ask_for(BenchMode::left) : bench.panel.close();
    });
}

}  // namespace

SheetMaker share_sheet(Bench& bench) {
    return [&bench] {
        Lines lines{bench, bench.text("tool.share")};
        if (bench.work.keeping() == Work::Keeping::guest) add_keep_line(bench, lines, false);
        lines.add("workshop.share.link", [&bench] {
            bench.services.notices.attempt([&] {
                platform::host::copy_link(link_to(bench.design(), bench.supplies.assets));
                if (!platform::host::traits().shows_links)
                    bench.services.notices.tell(bench.text("share.copied"));
            });
        });
        lines.add("workshop.share.zip", [&bench] {
            if (is_fit_to_export(bench))
                bench.hand_over(bench.design().name + ".zip",
                                [&] { return formats::zip(files_of(bench.design())); });
        });
        lines.add("workshop.share.code", [&bench] { show_code(bench); });
        if (bench.room.keys_end() > 0 && !bench.design().puzzle) {
            lines.add("workshop.share.recording", [&bench] {
                if (is_fit_to_export(bench))
                    bench.hand_over(bench.design().name + ".tick", [&] { return recording_of(bench); });
            });
        }
        return lines.take();
    };
}

SheetMaker leaving_sheet(Bench& bench) {
    return [&bench] {
        Lines lines{bench, bench.text("share.leaving")};
        add_keep_line(bench, lines, true);
        lines.add("workshop.share.leave", [&bench] { bench.ask_for(BenchMode::left); });
        return lines.take();
    };
}

SheetMaker commands_sheet(Bench& bench) {
    return [&bench] {
        using enum EditorKey;
        Lines lines{bench, bench.text("commands")};
        for (const auto& [key, name] :
             std::to_array<std::pair<EditorKey, std::string_view>>({{add_state, "key.add_state"},
                                                                    {monster_tool, "tool.monster"},
                                                                    {room_tool, "tool.room"},
                                                                    {puzzle_tool, "tool.puzzle"},
                                                                    {share_tool, "tool.share"},
                                                                    {next_chart, "key.next_chart"}}))
            lines.add(fmt::format("workshop.{}", name),
                      [&bench, command = key] { bench_mode::obey(bench, {command}); });
        return lines.take();
    };
}

void show_code(Bench& bench) {
    const Design& design = bench.design();
    std::vector<CodePage::Listing> listings;
    const auto add = [&](const std::string& name, const std::string& text) {
        listings.push_back({name, text, text});
    };
    const std::string& kind = bench.kind().name;
    design.puzzle ? add(design.name + ".toml", puzzle_text(design))
                  : add(kind + ".toml", monster_text(*design.find_kind(kind)));
    if (bench.built.rules)
        add(kind + ".cpp", content::monsters::cpp_program(*bench.built.rules->roster.find(kind),
                                                          bench.built.rules->numbers));
    bench.code.emplace(std::move(listings), bench.services.art.font);
    bench.ask_for(BenchMode::reading);
}

void save_listing(Bench& bench, const CodePage::Listing& listing) {
    bench.hand_over(listing.name, [&] { return listing.text; });
}

}  // namespace screens
