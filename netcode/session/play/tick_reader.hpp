#pragma once

#include "session/play/report.hpp"
#include "wire/datagram.hpp"

#include <algorithm>

namespace broadside::session {

/// Calls `take(peer, tick, messages)` for each whole tick in a datagram whose STATUS is `report`.
/// `scratch` is the caller's so that its room can be reused.
void for_each_tick(const wire::Datagram& datagram, PeerId sender, const Report& report, wire::PlayMessages& scratch,
                   auto take) {
    const std::vector<wire::Message>& messages = datagram.messages;
    const auto is_run = [](const wire::Message& message) { return std::holds_alternative<wire::Run>(message); };
    const auto is_mark = [](const wire::Message& message) { return std::holds_alternative<wire::Mark>(message); };
    const auto unlabelled =
        std::count_if(messages.begin(), std::find_if(messages.begin(), messages.end(), is_run), is_mark);

    PeerId peer = sender;
    Tick tick = report[sender].held - static_cast<Tick>(unlabelled);
    const wire::Overloaded read{
        [&](const wire::Run& run) {
            peer = run.peer;
            tick = unwrap(run.first, report[sender].held);
            scratch.clear();
        },
        [&](const wire::Mark&) {
            take(peer, tick++, wire::TickMessages(scratch));
            scratch.clear();
        },
        [&]<class Other>(const Other& other) {
            if constexpr (std::is_constructible_v<wire::PlayMessage, Other>) {
                scratch.emplace_back(other);
            }
        },
    };
    scratch.clear();
    for (const wire::Message& message : messages) {
        std::visit(read, message);
    }
}

} // namespace broadside::session
