// Feeds each reader its seeds and a fixed series of their mutations, under the sanitizers.
#include <cstdio>

#include "fuzz/mutation.hpp"
#include "fuzz/readers.hpp"

namespace {

constexpr unsigned mutationsPerReader = 500;

bool exercise(const scrim::fuzz::Reader& reader) {
    const std::vector<std::string> seeds = reader.seeds();
    std::printf("%s: ", std::string(reader.name).c_str());
    for (const std::string& seed : seeds) {
        if (reader.read(seed)) continue;
        std::printf("this seed is refused:\n%s\n", seed.c_str());
        return false;
    }
    unsigned accepted = 0;
    for (unsigned index = 0; index < mutationsPerReader; ++index) {
        const std::string input = scrim::fuzz::mutated(seeds.at(index % seeds.size()), index);
        // A string's spare capacity would hide a read past the end.
        const std::vector<char> exact(input.begin(), input.end());
        try {
            accepted += reader.read({exact.data(), exact.size()}) ? 1 : 0;
        } catch (const std::exception& fault) {
            std::printf("mutation %u: %s\n", index, fault.what());
            return false;
        }
    }
    std::printf("%u of %u mutations accepted\n", accepted, mutationsPerReader);
    // Otherwise the mutations no longer reach both the readers' depths and their refusals.
    return accepted > mutationsPerReader / 10 && accepted < mutationsPerReader * 9 / 10;
}

}  // namespace

int main() {
    bool passed = true;
    for (const scrim::fuzz::Reader& reader : scrim::fuzz::readers()) passed = exercise(reader) && passed;
    return passed ? 0 : 1;
}
