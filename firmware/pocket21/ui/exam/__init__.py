"""The exam's screens: the way in, the table and the report."""
