#include "app/cli/program.hpp"

#include <SDL_main.h>

#include <iostream>
#include <vector>

// On Windows, SDL_main.h puts in a main of its own that hands us the arguments as UTF-8.
int main(int argc, char* argv[]) { // NOLINT(modernize-avoid-c-arrays)
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    return broadside::app::run_program(arguments, {std::cout, std::cerr});
}
