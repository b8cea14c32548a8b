"""Questions and forms that lie over another scene."""
