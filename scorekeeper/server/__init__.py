"""Running the app: uvicorn, the event stream, and the address that phones can reach."""
