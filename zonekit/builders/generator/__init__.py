"""Rolling a whole fight on five tables: a place, a shape, a goal, a foe and a twist."""
