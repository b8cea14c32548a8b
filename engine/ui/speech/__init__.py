"""The recorded narrator and the system voice."""
