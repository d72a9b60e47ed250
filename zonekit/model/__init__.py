"""What every game's encounters share: zones, links, sides, findings and Scenes."""
