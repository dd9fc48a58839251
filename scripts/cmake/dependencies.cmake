find_package(fmt REQUIRED)

find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
add_library(xxhash INTERFACE)
target_include_directories(xxhash SYSTEM INTERFACE ${XXHASH_INCLUDE_DIR})

if(BROADSIDE_GAME)
  find_package(SDL2 REQUIRED)
  find_package(SDL2_net REQUIRED)
  find_package(SDL2_mixer REQUIRED)
  include(${CMAKE_CURRENT_LIST_DIR}/lean_mixer.cmake)
  find_package(Threads REQUIRED)
  find_package(CLI11 REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(tomlplusplus REQUIRED)

  find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)
  add_library(stb INTERFACE)
  target_include_directories(stb SYSTEM INTERFACE ${STB_INCLUDE_DIR})

  find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
  add_library(utf8cpp INTERFACE)
  target_include_directories(utf8cpp SYSTEM INTERFACE ${UTF8CPP_INCLUDE_DIR})

  if(WIN32)
    set(socket_libraries iphlpapi ws2_32)
  endif()
endif()
