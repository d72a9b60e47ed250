"""Files to plain data and back, with line numbers and comments."""
