"""The `pocket21` command and everything else that runs on a PC."""
