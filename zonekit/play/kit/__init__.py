"""What every game shares, written once."""
