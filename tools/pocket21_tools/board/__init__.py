"""What the commands do to a board, through its serial port."""
