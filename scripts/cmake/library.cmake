add_library(strict_warnings INTERFACE)
if(MSVC)
  target_compile_options(strict_warnings INTERFACE /W4 /utf-8)
else()
  # Designated initialisers leave out the members that have a default, so that warning is off.
  target_compile_options(strict_warnings INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
                         -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
  # In a unity build GCC takes every source file for a header, and warns of their file-local types.
  target_compile_options(strict_warnings INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  # -O3 takes longer to build, and GCC 12 then sees faults in the standard library that are not there.
  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# Makes one folder into one static library, named after the folder, that links the remaining arguments.
function(broadside_library folder)
  cmake_path(GET folder FILENAME name)
  cmake_path(GET folder PARENT_PATH include_root)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/${include_root})
  target_link_libraries(${name} PUBLIC ${ARGN} PRIVATE strict_warnings)
endfunction()
