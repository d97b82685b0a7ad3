"""What `pocket21 simulate` plays, and what it concludes."""
