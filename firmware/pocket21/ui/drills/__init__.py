"""The drills' screens. Each is a `Drill`: a question, then a verdict."""
