# Every file in a folder below this one is built into the program.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})

set(entries "")
foreach(name IN LISTS files)
  file(READ ${name} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "{\"${name}\"sv, \"${escaped}\"sv},\n")
endforeach()
file(CONFIGURE OUTPUT generated/asset_table.inc CONTENT "${entries}")

add_library(assets STATIC assets.cpp)
target_include_directories(assets PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(assets SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(assets PRIVATE strict_warnings)
