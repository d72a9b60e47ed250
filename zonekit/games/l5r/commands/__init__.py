"""What the GM may do outside the rules."""
