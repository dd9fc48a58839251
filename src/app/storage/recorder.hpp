#pragma once

#include "app/storage/file_handle.hpp"
#include "match/match.hpp"

#include <optional>

namespace broadside::app {

inline constexpr std::string_view replay_folder = "replays";
inline constexpr std::string_view log_extension = "bslog";

/// Writes matches to the user's replay folder while they are played. It never throws once it is made.
class Recorder {
public:
    /// The first match also goes to `copy`, which it replaces. Throws at once if that cannot be written.
    explicit Recorder(std::optional<Path> copy = std::nullopt);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder() { finish(); }

    /// Call after each `advance`, or each frame. It notices a LAN game's rematches and rejoins by itself.
    void keep_up(const match::Match& match);

    /// Writes the rest and closes. Call it between two local matches, or on leaving one.
    void finish();

    /// One line, handed over once, about the first file that could not be written.
    std::optional<std::string> take_warning();

private:
    struct Target {
        Path path;
        std::optional<FileHandle> file;
    };

    void begin_match();
    void set_branch_aside();
    void write_new_bytes();
    void attempt(auto action);

    std::optional<Path> copy_;
    std::shared_ptr<const match::Timeline> timeline_;
    std::int32_t match_number_ = 0;
    std::vector<Target> targets_;
    std::size_t written_bytes_ = 0;
    wire::Tick written_ticks_ = 0;
    bool has_failed_ = false;
    std::optional<std::string> warning_;
};

} // namespace broadside::app
