"""Text in and out: levels, records and printed pages."""
