#include "assets/forge/scenery/devices/devices.hpp"

namespace scenery {

forge::SheetWriter trap_sheet() {
    forge::SheetWriter sheet;
    add_frames(sheet, "idle", {spikes(1, false)});
    const Clip trembling{spikes(4, true, -1), spikes(5, true), spikes(4, true, 1), spikes(5, true)};
    // Enough shakes to stay quick when the clip is stretched over a long warning.
    add_frames(sheet, "stab/1", clip(12, [&](int frame) { return trembling[frame % 4]; }));
    add_frames(sheet, "stab/2", {spikes(11, true), spikes(16, true)}, 34);
    sheet.add_frame(spikes(13, true), 340);
    return sheet;
}

}  // namespace scenery
