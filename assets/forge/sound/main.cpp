#include "assets/forge/common/workshop.hpp"
#include "assets/forge/sound/effects/effects.hpp"
#include "assets/forge/sound/music/score.hpp"

int main(int argc, char** argv) {
    std::vector<forge::Piece> pieces{{"effects", forge::bake_effects}};
    for (const forge::Score& score : forge::all_scores()) {
        pieces.push_back({std::string{score.name}, [score](const std::filesystem::path& assets) {
                              forge::bake_music(score, assets);
                          }});
    }
    return forge::run_workshop({argv, argv + argc}, pieces);
}
