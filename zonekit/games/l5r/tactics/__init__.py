"""The built-in tactics. They use their own side's figures and what it has seen, never the enemy's figures or plans."""
