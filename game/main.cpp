#include "game/cli/command.hpp"

int main(int argc, char** argv) { return static_cast<int>(cli::dispatch(argc, argv)); }
