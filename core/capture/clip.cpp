#include "capture/clip.hpp"

#include <algorithm>

#include "capture/webp_animation.hpp"

namespace scrim::capture {

bool play(render::Canvas& canvas, const Take& take, const AfterFrame& afterFrame) {
    const analysis::Playthrough& playthrough = take.playthrough;
    const analysis::Frames& frames = playthrough.frames;
    render::Settings settings = playthrough.settings;
    for (int frame = 0; frame < frames.count; ++frame) {
        const stage::Snapshot snapshot =
            take.view ? playthrough.scene->snapshot(frames.timeOf(frame), *take.view) : playthrough.snapshotAt(frame);
        settings.deltaSeconds = static_cast<float>(frames.timeOf(frame) - frames.timeOf(std::max(frame - 1, 0)));
        frame < take.firstDrawn ? canvas.step(snapshot, take.look, settings)
                                : canvas.draw(snapshot, take.look, settings);
        if (!afterFrame(frame, snapshot)) return false;
    }
    return true;
}

bool saveClip(render::Canvas& canvas, const Take& take, const std::filesystem::path& file,
              const AfterFrame& afterFrame) {
    const analysis::Playthrough& playthrough = take.playthrough;
    const bool exact = playthrough.settings.debugView != DebugView::None ||
                       take.view.value_or(playthrough.snapshotAt(0).view).pixelScale > 0;
    WebpAnimation animation(file, playthrough.frames.rate, exact ? Compression::Lossless : Compression::Lossy);
    const bool played = play(canvas, take, [&](int frame, const stage::Snapshot& snapshot) {
        if (frame >= take.firstDrawn) animation.add(canvas.readPicture());
        return afterFrame(frame, snapshot);
    });
    if (played) animation.save();
    return played;
}

}  // namespace scrim::capture
