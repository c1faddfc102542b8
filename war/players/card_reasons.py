"""Why a card of the hand is a good one to play, in a child's words."""

from war.engine.cards import Card
from war.players.ranking import face, merits
from war.players.styles import verdict_with, winners, worst_first
from war.players.view import PlayerView
from war.text import say


def why_this_card(view: PlayerView, card: Card) -> str:
    """Says why to play a card, in one sentence that is certain only about the cards in sight."""
    strengths = [view.rules.strength([each]) for each in worst_first(view)]
    strength = view.rules.strength([card])
    if strengths[0] == strengths[-1]:
        return say("You have no other choice.")
    if not view.played:
        is_poor = merits(view.rules)[face(view.rules, card)] < 0.5
        if strength == strengths[0] or (is_poor and strength < strengths[-1]):
            return say("Lead a poor card, and keep your good ones for answering.")
        return say("They must spend a good card to beat it, or let you win.")
    if verdict_with(view, card).cause:
        return say("A war is worth the risk: the best card left in your hand will fight it.")
    winning = [view.rules.strength([each]) for each in winners(view)]
    if strength not in winning:
        if winning:
            return say("Let this round go, and keep your better cards for later.")
        return say("No card of yours wins outright, so give up one that you can spare.")
    if len(view.played) < len(view.rivals):
        return say("It beats every card played so far.")
    if strength == winning[0]:
        return say("It is your cheapest card that wins.")
    return say("It wins, and leaves you a useful hand.")
