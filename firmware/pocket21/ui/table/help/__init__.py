"""What HELP shows at a table: the coach, the receipt and the manual."""
