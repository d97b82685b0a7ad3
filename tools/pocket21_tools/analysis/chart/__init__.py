"""What `pocket21 chart` prints and draws."""
