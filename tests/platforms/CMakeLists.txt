# Without -noreset, Xvfb restarts each time xdotool leaves, and refuses a game that connects just then.
scrim_python_test(platforms desktop_test.py xvfb-run --auto-servernum --server-args "-screen 0 1280x1024x24 -noreset")
