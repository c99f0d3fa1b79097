// The signs in a chart that are no actions.
#include "assets/forge/interface/actions/calm.hpp"
#include "assets/forge/interface/stencil.hpp"

namespace forge {
namespace {

void any_state_picture(const Sketch& sketch) {
    sketch.fill(stroke({{0, 0}, {0, -8.5}}, 3.2).repeated(6, {}), pale);
}

void group_picture(const Sketch& sketch) {
    sketch.fill(block({-10.5, -7.5}, {10.5, 7.5}) - block({-9, -4.5}, {9, 6}), deep);
    sketch.fill(disc({-4.5, 0.7}, 2.9).mirrored(0), pale);
}

void add_tiny_sign(SheetWriter& sheet, const char* name, const Stencil& stencil, const Ramp& ramp) {
    const gfx::Image image = stencilled(stencil, legend_of(ramp));
    sheet.begin_clip(name);
    sheet.add_frame({image, image.size() / 2});
}

}  // namespace

void add_chart_signs(SheetWriter& sheet) {
    add_action_set(sheet, {{"sign/any", any_state_picture}, {"sign/group", group_picture}});
    const std::vector<Stencil> signs = read_stencils(R"(
        ..kkk.. ......k. .k...k.
        .k333k. .....k3k k3k.k3k
        .k3k3k. .k..k33k k33k33k
        k44433k k3kk33k. .k333k.
        k33k32k k3333k.. k32k32k
        k33k32k .k22k... k2k.k2k
        k22222k ..kk.... .k...k.
        .kkkkk. ........ .......)");
    add_tiny_sign(sheet, "sign/lock", signs.at(0), palette::steel);
    add_tiny_sign(sheet, "sign/true", signs.at(1), palette::slime);
    add_tiny_sign(sheet, "sign/false", signs.at(2), palette::cape);
}

}  // namespace forge
