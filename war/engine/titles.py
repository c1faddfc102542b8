"""What each mix of house rules is called. Whole names, so that each can be translated."""

from war.text import say_as

# By automatic, underdog, prisoners and peace.
TITLES = {
    (False, False, False, False): say_as("the game", "War"),
    (False, False, False, True): say_as("the game", "Peace"),
    (False, False, True, False): say_as("the game", "Prisoners of War"),
    (False, False, True, True): say_as("the game", "Prisoners of Peace"),
    (False, True, False, False): say_as("the game", "Underdog War"),
    (False, True, False, True): say_as("the game", "Underdog Peace"),
    (False, True, True, False): say_as("the game", "Underdog Prisoners of War"),
    (False, True, True, True): say_as("the game", "Underdog Prisoners of Peace"),
    (True, False, False, False): say_as("the game", "Automatic War"),
    (True, False, False, True): say_as("the game", "Automatic Peace"),
    (True, False, True, False): say_as("the game", "Automatic Prisoners of War"),
    (True, False, True, True): say_as("the game", "Automatic Prisoners of Peace"),
    (True, True, False, False): say_as("the game", "Automatic Underdog War"),
    (True, True, False, True): say_as("the game", "Automatic Underdog Peace"),
    (True, True, True, False): say_as("the game", "Automatic Underdog Prisoners of War"),
    (True, True, True, True): say_as("the game", "Automatic Underdog Prisoners of Peace"),
}
