"""What follows from an action, an event or a round's end."""
