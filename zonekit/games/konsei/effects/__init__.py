"""What a gimmick, a condition, an event or the GM makes happen: one record a verb, and `apply`, which runs them."""
