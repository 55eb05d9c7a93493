"""The stage that shows off each example preset, and its models."""
