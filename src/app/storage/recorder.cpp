#include "app/storage/recorder.hpp"

#include <utility>

namespace broadside::app {
namespace {

/// A killed game loses this much at most.
constexpr wire::Tick write_interval = wire::ticks_per_second / 2;

} // namespace

Recorder::Recorder(std::optional<Path> copy) : copy_(std::move(copy)) {
    if (copy_) {
        // Appending nothing proves that it can be written, and spares an old file if no match ever starts.
        const FileHandle proof(*copy_, "ab");
    }
}

void Recorder::attempt(auto action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        if (!std::exchange(has_failed_, true)) {
            warning_ = std::string("the match is not being recorded: ") + error.what();
        }
    }
}

void Recorder::keep_up(const match::Match& match) {
    const std::shared_ptr<const match::Timeline> timeline = match.timeline();
    if (!timeline || timeline->ticks() == 0) {
        return;
    }
    if (timeline != timeline_) {
        if (timeline_ && match.number() == match_number_) {
            set_branch_aside();
        } else {
            begin_match();
        }
        timeline_ = timeline;
        match_number_ = match.number();
        written_bytes_ = 0;
        written_ticks_ = -write_interval;
        for (Target& target : targets_) {
            attempt([&] { target.file.emplace(target.path, "wb"); });
        }
    }
    if (timeline_->ticks() >= written_ticks_ + write_interval || timeline_->state() != match::LogState::unfinished) {
        write_new_bytes();
    }
}

void Recorder::finish() {
    if (timeline_) {
        write_new_bytes();
    }
    timeline_.reset();
    targets_.clear();
}

std::optional<std::string> Recorder::take_warning() {
    return std::exchange(warning_, std::nullopt);
}

void Recorder::begin_match() {
    finish();
    attempt([&] { targets_.push_back({create_new_file(timestamped_path(replay_folder, log_extension))}); });
    if (copy_) {
        targets_.push_back({*std::exchange(copy_, std::nullopt)});
    }
}

/// The match's own files go on to hold the common log.
void Recorder::set_branch_aside() {
    for (const Target& target : targets_) {
        Path branch = target.path;
        branch.replace_filename((target.path.stem() += "-branch") += target.path.extension());
        attempt([&] { FileHandle(create_new_file(branch), "wb").write(timeline_->log()); });
    }
}

void Recorder::write_new_bytes() {
    const wire::ByteView fresh = timeline_->log().subspan(written_bytes_);
    written_bytes_ += fresh.size();
    written_ticks_ = timeline_->ticks();
    for (Target& target : targets_) {
        // A file that has failed once is left closed, since later bytes would follow a gap.
        if (std::optional<FileHandle> file = std::exchange(target.file, std::nullopt)) {
            attempt([&] {
                file->write(fresh);
                target.file = std::move(file);
            });
        }
    }
}

} // namespace broadside::app
