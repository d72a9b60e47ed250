"""Making and checking encounters: the Designer's forms, sketches, enemies, the party's file, warnings and variants."""
