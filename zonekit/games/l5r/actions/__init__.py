"""What a leader may do in a turn."""
