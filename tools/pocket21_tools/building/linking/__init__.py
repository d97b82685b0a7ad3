"""Joins the firmware's modules into a few small files. Only compiler.py uses this."""
