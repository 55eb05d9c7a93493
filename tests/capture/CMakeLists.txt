scrim_test(capture SOURCES page_test.cpp webp_frame_test.cpp LIBRARIES scrim::capture)
scrim_python_test(clip clip_test.py)
scrim_tiny_frames(clip)
