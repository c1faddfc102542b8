"""The teacher's page, and a pupil's way into a task and out of it."""
