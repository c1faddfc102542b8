"""What the teacher is told of each result that they take."""

from typing import Literal, NamedTuple

from war.classroom.records.results import TaskResult
from war.text import isolated, say

News = Literal["new", "practised", "known"]


class Receipt(NamedTuple):
    """What to say of one result that was taken or refused. A refusal has no `task`."""

    kind: News | Literal["refused"]
    name: str
    words: str
    task: str = ""


def trial_receipt(result: TaskResult) -> Receipt:
    words = say("This is your own try, so it is not counted.")
    return Receipt("known", result.name, words, result.task.id)


def receipt(result: TaskResult, news: News, label: str, task_on_show: str) -> Receipt:
    # Translators: how many problems were right, of those asked.
    score = say("{right} of {asked}.", right=result.right, asked=len(result.answers))
    words = {"new": score, "practised": say("Practised again."), "known": say("Already counted.")}
    sentences = [words[news]]
    if result.task.id != task_on_show:
        sentences.append(say("Filed under “{task}”.", task=isolated(result.task.name)))
    return Receipt(news, label, " ".join(sentences), result.task.id)
