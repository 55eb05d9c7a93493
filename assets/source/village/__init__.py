"""The village diorama."""
