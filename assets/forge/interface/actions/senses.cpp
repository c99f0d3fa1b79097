// The pictures of conditions. They have only the small size, so they are set pixel by pixel.
#include "assets/forge/interface/actions/calm.hpp"
#include "assets/forge/interface/stencil.hpp"

namespace forge {
namespace {

using Stencils = std::map<std::string, Stencil>;

/// Each drawing is a line of names, with the pictures below them.
Stencils named_stencils(std::initializer_list<std::string_view> drawings) {
    Stencils named;
    for (const std::string_view drawing : drawings) {
        const std::size_t names_end = drawing.find('\n', 1);
        const std::vector<Stencil> names = read_stencils(drawing.substr(0, names_end));
        const std::vector<Stencil> stencils = read_stencils(drawing.substr(names_end));
        for (std::size_t i = 0; i < names.size(); ++i) named[names[i].front()] = stencils.at(i);
    }
    return named;
}

constexpr std::string_view senses_of_foes = R"(
    has_target    loses         within        near          sees          sees_target   hears
    ......#...... sss.......sss ........rrr.. ....bb.bb.... ......b...... rrrr.....rrrr ........###..
    ....rr#rr.... s...#####...s .......rrrrr. ..bb.....bb.. .b....b....b. r...........r .b.....#####.
    ..rrr.#.rrr.. s..#######..s ...#...rrrrr. .b...###...b. ..b.......b.. r...#####...r b.....##...##
    ..r.......r.. ...##...##... ...##...rrr.. .b..#####..b. ............. ..###rrr###.. b..b..##.b.##
    .rr.......rr. ........##... ######..rrr.. b...#####...b ....#####.... .###rrrrr###. b.b......b.##
    .r...rrr...r. ......####... ...##..rrrrr. b....###....b ..###bbb###.. ####rrkrr#### b.b......b.##
    ###..rrr..### .....####.... ...#..rrrrrrr .....###..... .###bbbbb###. ####rrkrr#### b.b.....b..##
    .r...rrr...r. .....##...... ......rrrrrrr b...#####...b ####bbkbb#### ####rrkrr#### b.b.......##.
    .rr.......rr. .....##...... ............. b..#######..b ####bbkbb#### .###rrrrr###. b..b.....###.
    ..r.......r.. ............. ggkggkggkggkg .b.#######.b. ####bbkbb#### ..###rrr###.. b........##..
    ..rrr.#.rrr.. s....##.....s ggkggkggkggkg .b.........b. .###bbbbb###. r...#####...r .b...##..##..
    ....rr#rr.... s....##.....s ggggggggggggg ..bb.....bb.. ..###bbb###.. r...........r .....######..
    ......#...... sss.......sss ggggggggggggg ....bb.bb.... ....#####.... rrrr.....rrrr ......####...)";

constexpr std::string_view senses_of_itself = R"(
    done          after         struck        at_once       lives         counted       health_at_most
    ............. ....bbbbb.... ......r...... ......gggggg. ....nn....... ............. .............
    ...........nn ......b...... .r....r....r. .....gggggg.. ....nn....... .##.##.##.##. ..###...###..
    ..........nnn ....bbbbb..b. ..rr.rrr.rr.. ....gggggg... ...nnnn...... .##.##.##.#gg .#...#.#...#.
    .........nnnn ..bb#####bbb. ..rrrr#rrrr.. ...gggggg.... ...nnnn...... .##.##.##gggg #.....#.....#
    ........nnnn. ..b###k###b.. ...rr###rr... ..gggggg..... ...n.nn...... .##.##.ggggg. #...........#
    nn.....nnnn.. .b####k####b. ..rr#####rr.. .gggggggggg.. ..nn.nn...... .##.#ggggg##. #...........#
    nnn...nnnn... .b####k####b. rrr#######rrr .ggggggggg... nnnn..n...nnn .##ggggg..##. #rrrrrrrrrrr#
    nnnn.nnnn.... .b####kkkk#b. ..rr#####rr.. .....gggg.... nnn...nn.nnnn .ggggg.##.##. .#rrrrrrrrr#.
    .nnnnnnn..... .b#########b. ...rr###rr... ....gggg..... ......nn.nn.. gggg##.##.##. ..#rrrrrrr#..
    ..nnnnn...... .b#########b. ..rrrr#rrrr.. ....ggg...... ......nnnn... gg#.##.##.##. ...#rrrrr#...
    ...nnn....... ..b#######b.. ..rr.rrr.rr.. ...ggg....... ......nnnn... .##.##.##.##. ....#rrr#....
    ....n........ ..bb#####bb.. .r....r....r. ...gg........ .......nn.... .##.##.##.##. .....#r#.....
    ............. ....bbbbb.... ......r...... ..gg......... .......nn.... ............. ......#......)";

constexpr std::string_view senses_of_the_room = R"(
    is_blocked    has_clear_run on_screen     is_at_home    is_warded     on_beat       crashed
    .......ooo.oo ............. ............. ......g...... ......v...... ......##..... ...g......ooo
    .......ooo.oo bbbbbbbbbbbbb bbbbbbbbbbbbb .....ggg..... ...vvvvvvv... ......####... ....g...g.ooo
    ............. ............. b...........b ....ggggg.... .vvvvv#vvvvv. ......######. .......gg.ooo
    ..#....oo.ooo ............. b....###....b ...ggg#ggg... .vvvvv#vvvvv. ......##..### ....gg.ggg...
    ..##...oo.ooo ....#........ b....###....b ..ggg###ggg.. .vvvv###vvvv. ......##...## .....gg#gg.oo
    #####........ ....##...rrr. b.....#.....b .ggg#####ggg. .vv#######vv. ......##...## bbb..g####.oo
    ######.ooo.oo #######.rrrrr b....###....b ggg#######ggg .vvvv###vvvv. ......##..##. ....gg####.oo
    #####..ooo.oo #######.rrrrr b...#####...b ..#########.. .vvvvv#vvvvv. ......##..... bbb..g####...
    ..##......... ....##...rrr. b...........b ..###...###.. ..vvvv#vvvv.. ..bbbb##..... .....gg#ggooo
    ..#....oo.ooo ....#........ bbbbbbbbbbbbb ..###...###.. ..vvvvvvvvv.. .bbbbbbb..... ....gg.gggooo
    .......oo.ooo ............. .....bbb..... ..###...###.. ...vvvvvvv... .bbbbbbb..... .......gg.ooo
    ............. ............. ...bbbbbbb... ..###...###.. .....vvv..... .bbbbbb...... ....g...g....
    .......ooo.oo bbbbbbbbbbbbb ............. ..###...###.. ......v...... ..bbbb....... ...g.......oo)";

/// Those that several senses share. Each leaves room for a mark at the bottom right.
constexpr std::string_view sense_families = R"(
    sword         crown         pawn          lob           horns         heart         hourglass
    ..........### ......g...... ...###....... ....###...... ...#.....#... ..ppp...ppp.. #########....
    .........#### g....ggg....g ..#####...... ..#######.... ..##.....##.. .ppppp.ppppp. .bbbbbbb.....
    ........####s gg...ggg...gg ..#####...... .###...###... .##.......##. ppppppppppppp .bbbbbbb.....
    .......####s. ggg.ggggg.ggg ..#####...... .##.....##... .##.......##. ppppppppppppp ..bbbbb......
    ......####s.. ggggggggggggg ...###....... ##....rrrrrr. .####...####. ppppppppppppp ...bbb.......
    .gg..####s... .ggrggrggrgg. ...###....... ##.....rrrr.. .###.....###. ppppppppppppp ....b........
    .ggg####s.... .ggggggggggg. ..#####...... ##......rr... ..###...###.. .ppppppppppp. ....b........
    ..ggg##s..... .ooooooooooo. ..#####...... ............. ...##.o.##... ..ppppppppp.. ...bbb.......
    ...gggs...... ............. .#######..... bb........... .ooooooooooo. ...ppppppp... ..bb#bb......
    ..ooggg...... ............. .#######..... bb........... ooooooooooooo ....ppppp.... .bb###bb.....
    .ooo.ggg..... ............. #########.... ............. .ooooooooooo. .....ppp..... .b#####b.....
    goo...gg..... ............. #########.... bb........... ............. ......p...... #########....
    gg........... ............. ............. ............. ............. ............. .............)";

constexpr std::string_view sense_marks = R"(
    tick    cross   plus    alert   count   odd     burst   drop    swap    again   full    small
    ....... rr...rr ....... .....gg .g..g.. ....... ...r... ...r... ....b.. ....... ...v... ..bbb..
    .....nn rrr.rrr ..nn... .....gg gggggg. ..ggg.. .r.r.r. ...r... ....bb. ...rrr. ..vvv.. ..bbb..
    ....nnn .rrrrr. ..nn... .....gg .g..g.. .gggg.. ..r#r.. ..rrr.. bbbbbbb ..r..rr .vv#vv. ..bbb..
    nn.nnn. ..rrr.. nnnnnn. .....gg .g..g.. ...gg.. rr###rr .rrrrr. ....... ....rr. vv###vv ...b...
    nnnnn.. .rrrrr. nnnnnn. ....... gggggg. ...gg.. ..r#r.. .r#rrr. ####### ...rr.. .vv#vv. ..bbb..
    .nnn... rrr.rrr ..nn... .....gg .g..g.. ...gg.. .r.r.r. .rrrrr. .##.... ..rr... ..vvv.. .bbbbb.
    ..n.... rr...rr ..nn... .....gg ....... ..gggg. ...r... ..rrr.. ..#.... ..rrrrr ...v... .bbbbb.)";

constexpr std::string_view more_marks = R"(
    dash    blade   lance   cut     up      door    empty   dots
    ....... .....## ....... #.....# ...#... ..###.. ..###.. .......
    b..#... ....### ....#.. .#...#. ..###.. .#bbb#. .##.##. .......
    bb.##.. .b.###. ....##. ..#.#.. .#####. #bbbbb# .##.##. .....gg
    .bb.##. .b###.. bbbb### ...#... ####### #bbbbb# .##.##. .....gg
    bb.##.. ..b#... ....##. bbb.bbb ..###.. #bbbbb# .##.##. .......
    b..#... .b.bb.. ....#.. b.b.b.b ..###.. #bbbbb# .##.##. ..gg.gg
    ....... b...... ....... bbb.bbb ..###.. #bbbbb# ..###.. ..gg.gg)";

struct MarkedSense {
    const char* name;
    const char* family;
    const char* mark;
};

constexpr auto marked_senses = std::to_array<MarkedSense>({
    {"can_attack", "sword", "tick"},
    {"can_lob", "lob", "tick"},
    {"can_mend", "heart", "plus"},
    {"can_emerge", "horns", "tick"},
    {"has_hit", "sword", "burst"},
    {"has_lost_a_move", "sword", "cross"},
    {"is_changed", "sword", "swap"},
    {"blade_is_full", "sword", "full"},
    {"attacks_at_least", "sword", "count"},
    {"odd_attacks", "sword", "odd"},
    {"has_friends", "pawn", "plus"},
    {"has_minions", "pawn", "small"},
    {"is_hurt", "pawn", "drop"},
    {"was_hit", "pawn", "burst"},
    {"hears_many", "hears", "dots"},
    {"has_new_target", "has_target", "alert"},
    {"cut_short", "hourglass", "cross"},
    {"is_done", "hourglass", "tick"},
    {"answers_dash", "crown", "dash"},
    {"answers_sword", "crown", "blade"},
    {"answers_lance", "crown", "lance"},
    {"answers_cut", "crown", "cut"},
    {"is_spent", "crown", "empty"},
    {"is_overused", "crown", "again"},
    {"phase_at_least", "crown", "up"},
    {"guards_at_least", "crown", "small"},
    {"owes_entrance", "crown", "door"},
});

gfx::Image in_sense_colors(const Stencil& stencil) {
    return stencilled(stencil, {{'#', pale},
                                {'b', deep},
                                {'k', palette::ink},
                                {'r', palette::cape[tone::light]},
                                {'g', palette::gold[tone::light]},
                                {'n', palette::slime[tone::light]},
                                {'o', palette::leather[tone::light]},
                                {'p', palette::wing[tone::glint]},
                                {'s', palette::steel[tone::base]},
                                {'v', palette::violet[tone::light]}});
}

/// The family's picture at the top left, cut back by a pixel round the mark.
gfx::Image with_mark(const gfx::Image& family, const gfx::Image& mark) {
    constexpr int side = 15;
    Easel easel{side, side};
    const auto lay = [&](const gfx::Image& image, gfx::Point corner) {
        const Figure painted{[&](Spot spot) {
            const gfx::Point pixel = gfx::Point{spot} - corner;
            return image.bounds().contains(pixel) && image.at(pixel.x, pixel.y).a != 0;
        }};
        easel.part_from_ground(painted, gfx::Color{});
        easel.fill(painted,
                   [&](gfx::Point pixel) { return image.at(pixel.x - corner.x, pixel.y - corner.y); });
    };
    lay(family, {0, 0});
    lay(mark, side - mark.size());
    return easel.image();
}

}  // namespace

void add_sense_pictures(SheetWriter& sheet) {
    const auto add = [&](const std::string& name, const gfx::Image& image) {
        sheet.begin_clip("sense/" + name);
        sheet.add_frame({image, image.size() / 2});
    };
    const Stencils whole = named_stencils({senses_of_foes, senses_of_itself, senses_of_the_room});
    for (const auto& [name, stencil] : whole) add(name, in_sense_colors(stencil));

    const Stencils parts = named_stencils({senses_of_foes, sense_families, sense_marks, more_marks});
    for (const auto& [name, family, mark] : marked_senses)
        add(name, with_mark(in_sense_colors(parts.at(family)), in_sense_colors(parts.at(mark))));
}

}  // namespace forge
