#include "app/cli/console.hpp"

#include <utf8.h>

#include <algorithm>
#include <ostream>

namespace broadside::app {

void Console::complain(const std::optional<std::string>& message) const {
    if (!message) {
        return;
    }
    std::u32string line = utf8::utf8to32(utf8::replace_invalid(*message));
    const auto is_control = [](char32_t code) { return code < 0x20 || (code >= 0x7f && code < 0xa0); };
    std::replace_if(line.begin(), line.end(), is_control, U'?');
    err << "broadside: " << utf8::utf32to8(line) << '\n';
}

} // namespace broadside::app
