"""The rules in words and pictures: How to play, and the form that sets them."""
