"""Makes everything in assets/: the demo village, its characters and the example stages."""
