#pragma once

#include "app/storage/files.hpp"
#include "sea/chart.hpp"

// The extension, in either case, decides a chart file's format. Failures throw, naming the file and the cause.

namespace broadside::app {

/// Anything but `.chart` and `.png` is read as text.
sea::Chart load_chart(const Path& path);

/// As `.png`, `.txt` or `.chart`.
void save_chart(const Path& path, const sea::Chart& chart);

} // namespace broadside::app
