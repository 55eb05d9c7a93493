// libFuzzer's entry points. The first argument is the corpus folder, whose name picks the reader.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "fuzz/mutation.hpp"
#include "fuzz/readers.hpp"
#include "io/file.hpp"

namespace {

const scrim::fuzz::Reader* fuzzed = nullptr;

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    // An input that was saved from a run is replayed by naming it in place of its folder.
    const std::filesystem::path argument = *argc > 1 ? (*argv)[1] : "";
    for (const scrim::fuzz::Reader& reader : scrim::fuzz::readers()) {
        if (argument.filename().string().starts_with(reader.name)) fuzzed = &reader;
    }
    if (fuzzed == nullptr) {
        std::fputs("The first argument's name must begin with model, stage or look.\n", stderr);
        std::exit(2);
    }
    if (std::filesystem::is_regular_file(argument)) return 0;
    std::filesystem::create_directories(argument);
    int index = 0;
    for (const std::string& seed : fuzzed->seeds()) scrim::io::saveFile(argument / std::to_string(index++), seed);
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    if (seed % 4 == 0) return LLVMFuzzerMutate(data, size, most);
    const std::string result = scrim::fuzz::mutated({reinterpret_cast<const char*>(data), size}, seed);
    size = std::min(result.size(), most);
    std::memcpy(data, result.data(), size);
    return size;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzzed->read({reinterpret_cast<const char*>(data), size});
    return 0;
}

}  // extern "C"
