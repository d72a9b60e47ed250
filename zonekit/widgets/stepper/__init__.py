"""The Stepper: a battle to watch, or to run at the table."""
