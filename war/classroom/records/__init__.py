"""Tasks, results and reports, as links and saves hold them. See docs/classroom.md."""
