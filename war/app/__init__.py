"""Joins the rooms into one page: the session, the dialogs and the address. It has no DOM."""
