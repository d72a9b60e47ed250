"""Making, checking and varying encounters."""
