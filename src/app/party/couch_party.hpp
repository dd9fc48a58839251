#pragma once

#include "app/party/party.hpp"
#include "app/shell/context.hpp"
#include "match/local_match.hpp"

namespace broadside::app {

/// Play on one computer. It opens no socket.
class CouchParty final : public Party {
public:
    CouchParty(Context& context, match::Plan plan, Couch people, std::optional<world::Skill> pilot = std::nullopt);

    [[nodiscard]] bool on_lan() const override { return false; }
    [[nodiscard]] Lineup lineup() const override;
    void set_plan(const match::Plan& plan) override;
    void couch_changed() override;
    void go() override;

    [[nodiscard]] bool tick_due() const override;
    void advance(std::span<const crew::Controls> players) override;

    [[nodiscard]] std::int32_t match_number() const override { return match_number_; }
    [[nodiscard]] const match::Match& match() const override { return *match_; }
    [[nodiscard]] float blend() const override { return context_.blend; }

private:
    Context& context_;
    match::Plan plan_;
    bool size_chosen_;
    std::optional<match::LocalMatch> match_;
    std::int32_t match_number_ = 0;
    /// The app's age at the last tick that we played.
    wire::Tick played_until_ = 0;
};

} // namespace broadside::app
