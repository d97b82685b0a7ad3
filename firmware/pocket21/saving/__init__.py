"""What is kept on the flash, and how. docs/contributing/save-format.md describes the format."""
