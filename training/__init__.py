"""Draws made-up cards and tables, and trains the photo reader's networks on them."""

# This switches onnxruntime's telemetry off, before PyTorch's exporter can import it.
import scorekeeper.photo  # noqa: F401
