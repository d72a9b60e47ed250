"""The rules that actions and effects are made of. None of them sets an effect off."""
