"""The editor's pages that only Monster Chase has."""
