scrim_test(stage SOURCES arrange_test.cpp camera_test.cpp clip_track_test.cpp exports_test.cpp lights_test.cpp
                         playback_test.cpp rays_test.cpp
                         stage_file_test.cpp
           LIBRARIES scrim::stage)
