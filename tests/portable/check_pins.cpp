// Checks the pinned logs and charts with no test library and no SDL, so that any cross compiler can build it.

#include "match/outcome.hpp"
#include "support/pinned_charts.hpp"
#include "support/pinned_logs.hpp"

#include <iostream>

using namespace broadside;

namespace {

int check_pins(const std::string& tests_folder) {
    int passed = 0;
    int failed = 0;
    const auto expect = [&](bool holds, const std::string& what) {
        ++(holds ? passed : failed);
        if (!holds) {
            std::cout << "differs: " << what << '\n';
        }
    };
    const std::vector<testing::PinnedLog> logs = testing::pinned_logs(tests_folder);
    expect(!logs.empty(), "there are no logs");
    for (const testing::PinnedLog& pin : logs) {
        const std::string outcome = describe_outcome(match::Timeline(pin.log));
        expect(outcome == pin.outcome, pin.name + '\n' + outcome);
    }
    for (const testing::PinnedChart& pin : testing::pinned_charts) {
        expect(testing::hash_of_chart(pin.spec) == pin.hash, "the chart of seed " + std::to_string(pin.spec.seed));
    }
    std::cout << passed << " passed, " << failed << " failed\n";
    return failed == 0 ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return check_pins(argc > 1 ? argv[1] : "tests");
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
