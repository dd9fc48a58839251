#pragma once

#include "app/storage/files.hpp"
#include "match/timeline.hpp"

#include <optional>

namespace broadside::app {

/// Reads and runs a log as far as it is sound. Throws, naming the file and the cause, if none of it can be played.
std::shared_ptr<const match::Timeline> load_replay(const Path& path);

/// The logs in the user's replay folder, newest first. It opens none of them.
std::vector<Path> list_replays();

/// What a list shows of one log.
struct ReplaySummary {
    std::string date;                  ///< "2027-01-02 21:30", or the file's name if a player has changed it.
    std::optional<world::Brief> brief; ///< Empty if the file is not a log that we can read; `problem` says why.
    std::optional<wire::End> end;      ///< Empty if the match is unfinished.
    std::string problem;
};

/// Reads only the file's two ends, and never throws. Call it for the rows in view.
ReplaySummary summarise_replay(const Path& path);

} // namespace broadside::app
