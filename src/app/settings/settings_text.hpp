#pragma once

#include "app/settings/settings.hpp"

namespace broadside::app {

/// What the text leaves out keeps its default. Throws std::runtime_error, with the line, at anything not understood.
Settings settings_from_toml(std::string_view text);

std::string settings_to_toml(const Settings& settings);

/// `settings`, with whatever changed from `before` to `after`. Throws if that would bind a control twice.
Settings with_changes(const Settings& settings, const Settings& before, const Settings& after);

} // namespace broadside::app
