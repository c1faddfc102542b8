"""A pupil's way into a task, through it, and out with a result."""
