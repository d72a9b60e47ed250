"""The Game protocol, dice, actions, questions and the timeline of a battle."""
