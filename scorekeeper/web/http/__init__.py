"""What every request and response passes through: headers, limits, assets and errors."""
