"""The skinned characters."""
