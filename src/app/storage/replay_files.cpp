#include "app/storage/replay_files.hpp"

#include "app/storage/recorder.hpp"
#include "wire/log_reader.hpp"

#include <algorithm>
#include <functional>

namespace broadside::app {
namespace {

/// Turns "2027-01-02_21-30-05" into "2027-01-02 21:30". An ending such as "-2" or "-branch" follows in brackets.
std::string date_in(const std::string& stem) {
    constexpr std::string_view pattern = "0000-00-00_00-00-00";
    const auto fits = [](char wanted, char found) {
        return wanted == '0' ? found >= '0' && found <= '9' : wanted == found;
    };
    if (stem.size() < pattern.size() || !std::equal(pattern.begin(), pattern.end(), stem.begin(), fits)) {
        return stem;
    }
    const std::string date = stem.substr(0, 10) + ' ' + stem.substr(11, 2) + ':' + stem.substr(14, 2);
    const std::size_t ending = stem.find_first_not_of("-_ ", pattern.size());
    return ending == std::string::npos ? date : date + " (" + stem.substr(ending) + ')';
}

} // namespace

std::shared_ptr<const match::Timeline> load_replay(const Path& path) {
    wire::Bytes log = read_file(path, wire::max_log_bytes);
    return naming_file(path, [&] { return std::make_shared<const match::Timeline>(std::move(log)); });
}

std::vector<Path> list_replays() {
    std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
    const std::string extension = "." + std::string(log_extension);
    try {
        for (const auto& entry : std::filesystem::directory_iterator(user_folder() / replay_folder)) {
            std::error_code vanished;
            if (has_extension(entry.path(), extension.c_str()) && entry.is_regular_file(vanished)) {
                dated.emplace_back(entry.last_write_time(vanished), entry.path());
            }
        }
    } catch (const std::runtime_error&) {
        return {}; // There is no folder until a match has been recorded.
    }
    std::sort(dated.begin(), dated.end(), std::greater{});
    std::vector<Path> paths(dated.size());
    std::transform(dated.begin(), dated.end(), paths.begin(), [](auto& file) { return std::move(file.second); });
    return paths;
}

ReplaySummary summarise_replay(const Path& path) {
    ReplaySummary summary{.date = date_in(to_utf8(path.stem()))};
    try {
        FileHandle file(path, "rb");
        const wire::Bytes start = file.read(wire::setup_offset + world::max_brief_bytes);
        wire::read_head(start);
        summary.brief = world::decode_brief(wire::ByteView(start).subspan(std::min(start.size(), wire::setup_offset)));
        summary.end = wire::peek_end(file.read_last(wire::end_record_bytes));
    } catch (const std::runtime_error& error) {
        summary.problem = error.what();
    }
    return summary;
}

} // namespace broadside::app
