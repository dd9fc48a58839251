cmake_minimum_required(VERSION 3.22)
project(broadside VERSION 1.0.0 DESCRIPTION "Retro arcade naval combat for one couch or a LAN" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(BROADSIDE_GAME "Build the game; off leaves only the libraries that need no SDL" ON)
option(BROADSIDE_TESTS "Build the tests" OFF)
option(BROADSIDE_FUZZ "Build the libFuzzer targets (Clang)" OFF)

include(scripts/cmake/library.cmake)
include(scripts/cmake/dependencies.cmake)

# A library may include only what it links, directly or not; scripts/check-includes reads these lines.
broadside_library(netcode/wire fmt::fmt xxhash)
broadside_library(netcode/session wire)
broadside_library(src/core)
broadside_library(src/sea core wire)
broadside_library(src/world sea wire)
broadside_library(src/crew world)
broadside_library(src/match crew session)

if(BROADSIDE_GAME)
  add_subdirectory(assets)
  broadside_library(netcode/udp wire SDL2_net::SDL2_net SDL2::SDL2 Threads::Threads ${socket_libraries})
  broadside_library(src/view world assets stb utf8cpp)
  broadside_library(src/audio world assets mixer SDL2::SDL2 Threads::Threads)
  broadside_library(src/input crew SDL2::SDL2)
  broadside_library(src/app match udp view audio input CLI11::CLI11 nlohmann_json::nlohmann_json
                    tomlplusplus::tomlplusplus)
  target_compile_definitions(app PUBLIC BROADSIDE_VERSION="${PROJECT_VERSION}")

  add_executable(broadside src/app/main.cpp)
  target_link_libraries(broadside PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> app strict_warnings)
  include(scripts/cmake/package.cmake)
endif()

if(BROADSIDE_TESTS OR BROADSIDE_FUZZ)
  enable_testing()
  add_subdirectory(tests)
endif()
