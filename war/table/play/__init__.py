"""Playing a game step by step: whose turn it is, what is asked, and what came before."""
