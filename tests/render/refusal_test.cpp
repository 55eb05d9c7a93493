// A driver that refuses, and the frames after it.
#include <string_view>

#include "headless/context.hpp"
#include "render/studio.hpp"

namespace scrim::test {
namespace {

/// The GL function that fails, or nothing.
std::string_view refused;

/// Does nothing while it is refused, as an allocation that finds no memory does.
template <const char* name, class... Arguments>
void allocateUnlessRefused(Arguments... arguments) {
    if (refused != name) reinterpret_cast<void (*)(Arguments...)>(headless::loadGl(name))(arguments...);
}

constexpr char sampleStorage[] = "glRenderbufferStorageMultisample";
constexpr char layerStorage[] = "glTexImage3D";
constexpr char getError[] = "glGetError";
constexpr char getInteger[] = "glGetIntegerv";

unsigned errorWhileRefused() {
    constexpr unsigned outOfMemory = 0x0505;
    return refused == getError ? outOfMemory : reinterpret_cast<unsigned (*)()>(headless::loadGl(getError))();
}

void leastBufferSizeWhileRefused(unsigned name, int* value) {
    constexpr unsigned maxTextureBufferSize = 0x8c2b;
    reinterpret_cast<void (*)(unsigned, int*)>(headless::loadGl(getInteger))(name, value);
    if (refused == getInteger && name == maxTextureBufferSize) *value = 65'536;
}

SilhouettePass::GlFunction loadRefusingGl(const char* function) {
    const std::string_view name = function;
    const auto erased = [](auto* typed) { return reinterpret_cast<SilhouettePass::GlFunction>(typed); };
    if (name == sampleStorage) return erased(&allocateUnlessRefused<sampleStorage, unsigned, int, unsigned, int, int>);
    if (name == layerStorage) {
        return erased(&allocateUnlessRefused<layerStorage, unsigned, int, int, int, int, int, int, unsigned, unsigned,
                                             const void*>);
    }
    if (name == getError) return erased(&errorWhileRefused);
    return name == getInteger ? erased(&leastBufferSizeWhileRefused) : headless::loadGl(function);
}

class RefusalTest : public Studio {
protected:
    RefusalTest() {
        addLevel(card({16, 8, 80, 56}, 0, matt(wallColor)));
        look.antiAliasing = true;
        settings.quality = render::Quality::Medium;
    }

    /// Empty if the frame failed.
    std::vector<std::uint8_t> drawRefusing(std::string_view function) {
        refused = function;
        try {
            refusing_.draw(snapshot(), look, settings);
            return refusing_.readPicture().pixels;
        } catch (const Error& error) {
            EXPECT_EQ(error.problems().at(0).code, "render-failed");
            return {};
        }
    }

private:
    render::Renderer renderer_{loadRefusingGl};
    render::Canvas refusing_{renderer_};
};

TEST_F(RefusalTest, AnAllocationThatFailedIsMadeAgain) {
    for (const std::string_view function : {getError, layerStorage, sampleStorage}) {
        EXPECT_TRUE(drawRefusing(function).empty()) << function;
    }
    EXPECT_EQ(drawRefusing({}), draw().image.pixels);

    settings.size = 2 * studioSize;
    EXPECT_TRUE(drawRefusing(sampleStorage).empty());
    settings.size = studioSize;
    EXPECT_EQ(drawRefusing({}), draw().image.pixels);
}

TEST_F(RefusalTest, MoreInstancesThanTheDriverCanIndexAreAnError) {
    model::Model crowd = card({0, 0, 1, 1}, 0, unlit(white));
    crowd.nodes[0].instances.assign(22'000, glm::mat4(1));
    addLevel(std::move(crowd));
    EXPECT_TRUE(drawRefusing(getInteger).empty());
    EXPECT_EQ(drawRefusing({}), draw().image.pixels);
}

}  // namespace
}  // namespace scrim::test
