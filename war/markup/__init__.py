"""The pieces of markup that screens share. They are htpy nodes, which escape all text."""
