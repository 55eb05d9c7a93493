scrim_python_test(platforms desktop_test.py xvfb-run --auto-servernum)
