"""The lab's dialog, and the work that it gives to the page's workers."""
