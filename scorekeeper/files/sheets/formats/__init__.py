"""Turns a file's bytes into tabs of cells."""
