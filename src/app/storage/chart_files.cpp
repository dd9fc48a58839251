#include "app/storage/chart_files.hpp"

#include "sea/chart_file.hpp"
#include "sea/chart_text.hpp"
#include "view/gfx/png.hpp"
#include "view/scenery/scenery.hpp"

namespace broadside::app {

sea::Chart load_chart(const Path& path) {
    if (has_extension(path, ".png")) {
        throw file_error(path, "a picture cannot be read as a chart; give a .chart or .txt file");
    }
    const wire::Bytes bytes = read_file(path, sea::max_chart_bytes);
    return naming_file(path, [&] {
        return has_extension(path, ".chart") ? sea::decode_chart(bytes) : sea::chart_from_text(as_text(bytes));
    });
}

void save_chart(const Path& path, const sea::Chart& chart) {
    if (has_extension(path, ".png")) {
        write_file(path, view::encode_png(view::picture_of(chart)));
    } else if (has_extension(path, ".txt")) {
        write_file(path, as_bytes(sea::chart_to_text(chart)));
    } else if (has_extension(path, ".chart")) {
        write_file(path, sea::encode_chart(chart));
    } else {
        throw file_error(path, "the name must end in .png, .txt or .chart");
    }
}

} // namespace broadside::app
