"""What an author attaches to an entity to make it visible. They hold settings, and never draw."""
