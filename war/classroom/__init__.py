"""A teacher's tasks and results, and the screens for a teacher and a pupil."""
