"""A battle and its rules in words: the Scene, stat blocks, and the text of gimmicks."""
