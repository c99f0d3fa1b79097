#include "engine/platform/host.hpp"
#include "game/cli/command.hpp"

int main(int argc, char** argv) { return static_cast<int>(cli::dispatch(platform::host::start(argc, argv))); }
